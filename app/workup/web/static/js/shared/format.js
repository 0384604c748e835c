/** Numbers and dates, as a reader expects them. */

import { languageTag } from "./labels.js";

/** A model's probability. It never rounds to 0% or 100%, which would claim a certainty. */
export function probability(value) {
  if (value < 0.001) return "<0.1%";
  return value > 0.99 ? ">99%" : share(value);
}

/** A counted share, which may well be none or all. */
export function share(value) {
  const maximumFractionDigits = Math.abs(value) < 0.1 ? 1 : 0;
  return value.toLocaleString(languageTag(), { style: "percent", maximumFractionDigits });
}

export function number(value, maximumFractionDigits = 0) {
  return value.toLocaleString(languageTag(), { maximumFractionDigits });
}

export function score(value) {
  return value.toFixed(3);
}

/** A change in log-odds as a factor on the odds, like a likelihood ratio. */
export function oddsFactor(effect) {
  const factor = Math.exp(Math.abs(effect));
  const size = factor >= 1000 ? "1000+" : number(factor, factor < 10 ? 1 : 0);
  return `${effect > 0 ? "×" : "÷"}${size}`;
}

export function clockTime(date) {
  return date.toLocaleTimeString(languageTag(), { timeStyle: "short" });
}

/** A calendar day in UTC, given as YYYY-MM-DD or as a timestamp. */
export function day(date) {
  const style = { month: "short", day: "numeric", timeZone: "UTC" };
  return new Date(date).toLocaleDateString(languageTag(), style);
}

export function list(items) {
  return items.join(languageTag() === "en" ? ", " : "、");
}
