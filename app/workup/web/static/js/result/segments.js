/** Cutting a text at the edges of spans that may overlap. */

/**
 * Return `{ text, end, spans }` for each stretch, where `spans` are those that cover it.
 * Offsets count code points, as the API's do; JavaScript's own indexes count an emoji twice.
 */
export function segments(text, spans) {
  const characters = Array.from(text);
  const edges = new Set([0, characters.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  const waiting = [...spans].sort((a, b) => b.start - a.start);
  let open = [];
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    while (waiting.at(-1)?.start <= start) open = [...open, waiting.pop()];
    open = open.filter((span) => span.end > start);
    return { text: characters.slice(start, end).join(""), end, spans: open };
  });
}
