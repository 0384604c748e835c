/** The two plots that need axes: volume by day, and calibration. */

import { s } from "../shared/dom.js";
import { day, number, share } from "../shared/format.js";
import { t } from "../shared/labels.js";

const WIDTH = 480;
const HEIGHT = 230;
const AREA = { left: 58, right: WIDTH - 20, top: 12, bottom: HEIGHT - 42 };
const DAY_MS = 86_400_000;

const across = (part) => AREA.left + part * (AREA.right - AREA.left);
const up = (part) => AREA.bottom - part * (AREA.bottom - AREA.top);

/** Columns from the day `since` to today. A day without assessments keeps its place. */
export function volumePlot(daily, since) {
  const first = Date.parse(since ?? daily[0].day);
  const place = (iso) => (Date.parse(iso) - first) / DAY_MS;
  const days = Math.max(place(daily.at(-1).day), Math.floor((Date.now() - first) / DAY_MS)) + 1;
  const step = roundStep(Math.max(...daily.map(({ assessments }) => assessments)) / 4);
  const slot = (AREA.right - AREA.left) / days;
  const width = Math.min(slot * 0.75, 36);
  const middle = (index) => (index + 0.5) / days;

  const column = (entry, count, kind) => {
    const [x, y] = [across(middle(place(entry.day))) - width / 2, up(count / (4 * step))];
    return s("rect", { class: kind, x, y, width, height: AREA.bottom - y });
  };
  const words = (entry) => t("monitoring.day", { ...entry, day: day(entry.day) });
  const columns = daily.map((entry) =>
    s(
      "g",
      {},
      s("title", {}, words(entry)),
      column(entry, entry.assessments, "all"),
      column(entry, entry.confirmed, "confirmed"),
    ),
  );
  const labelled = new Set([0, 1, 2, 3].map((third) => Math.round((third * (days - 1)) / 3)));
  return plot(daily.map(words).join(" "), columns, {
    x: [...labelled].map((index) => [middle(index), day(first + index * DAY_MS)]),
    y: [0, 1, 2, 3, 4].map((tick) => [tick / 4, number(tick * step)]),
    xTitle: t("monitoring.day_axis"),
    yTitle: t("monitoring.assessments"),
  });
}

/** A point for each bin of predicted probability, its area growing with the bin's count. */
export function calibrationPlot(bins) {
  const most = Math.max(...bins.map(({ count }) => count));
  const words = ({ predicted, observed, count }) =>
    t("monitoring.bin", { predicted: share(predicted), observed: share(observed), count });
  const point = (bin) => {
    const r = 3 + 6 * Math.sqrt(bin.count / most);
    return s(
      "circle",
      { cx: across(bin.predicted), cy: up(bin.observed), r },
      s("title", {}, words(bin)),
    );
  };
  const ideal = s("path", { class: "ideal", d: `M${across(0)} ${up(0)}L${across(1)} ${up(1)}` });
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((part) => [part, share(part)]);
  return plot(bins.map(words).join(" "), [ideal, bins.map(point)], {
    x: ticks,
    y: ticks,
    xTitle: t("monitoring.predicted"),
    yTitle: t("monitoring.observed"),
  });
}

/** The least whole number of the form 1, 2, 3 or 5 times a power of ten that reaches `least`. */
function roundStep(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return [1, 2, 3, 5, 10].map((factor) => factor * power).find((step) => step >= least);
}

/** Ticks are `[position from 0 to 1, text]`. */
function plot(label, marks, axes) {
  const text = (x, y, content, attributes) =>
    s("text", { x, y, "text-anchor": "middle", ...attributes }, content);
  return s(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    axes.y.map(([part, tick]) => [
      s("path", { class: "grid", d: `M${AREA.left} ${up(part)}H${AREA.right}` }),
      text(AREA.left - 8, up(part) + 4, tick, { "text-anchor": "end" }),
    ]),
    axes.x.map(([part, tick]) => text(across(part), AREA.bottom + 18, tick)),
    text(across(0.5), HEIGHT - 4, axes.xTitle),
    text(-up(0.5), 12, axes.yTitle, { transform: "rotate(-90)" }),
    marks,
  );
}
