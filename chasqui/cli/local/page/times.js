// Discord's timestamps, in the reader's own zone and language.
const locale = document.documentElement.lang;
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

function relative(at) {
  const seconds = at - Date.now() / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size * 0.98) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function tellTimes(times) {
  for (const time of times) {
    const { at, style } = time.dataset;
    time.textContent = style === "R" ? relative(at) : new Date(at * 1000).toLocaleString(locale, STYLES[style]);
  }
}

setInterval(() => tellTimes(document.querySelectorAll("time[data-style=R]")), 5000);
