// What is shown until the table is, or in place of it. The program's own translations are not
// there yet.

const words = {
  en: {
    loading: "Loading…",
    webgl: "tric needs WebGL 2, which this browser lacks or has turned off. Try a newer browser, or turn on its graphics acceleration.",
    failed: "tric could not start. Check the connection and reload the page, or try a newer browser.",
    stopped: "tric has stopped. Reload the page to go on from the last move that was stored.",
  },
  cy: {
    loading: "Wrthi'n llwytho…",
    webgl: "Mae angen WebGL 2 ar tric, ond nid yw gan y porwr hwn, neu mae wedi'i ddiffodd. Rhowch gynnig ar borwr mwy newydd, neu trowch ei gyflymu graffeg ymlaen.",
    failed: "Methodd tric â chychwyn. Gwiriwch y cysylltiad ac ail-lwythwch y dudalen, neu rhowch gynnig ar borwr mwy newydd.",
    stopped: "Mae tric wedi stopio. Ail-lwythwch y dudalen i fynd ymlaen o'r symudiad olaf a gadwyd.",
  },
  pl: {
    loading: "Wczytywanie…",
    webgl: "tric wymaga WebGL 2, a ta przeglądarka go nie ma albo ma go wyłączony. Użyj nowszej przeglądarki lub włącz w niej przyspieszanie grafiki.",
    failed: "Nie udało się uruchomić programu tric. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.",
    stopped: "Program tric przestał działać. Odśwież stronę, aby grać dalej od ostatniego zapisanego ruchu.",
  },
};

const language =
  navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => code === "en" || code === "cy" || code === "pl") ?? "en";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag one that index.html has once, before the mirror
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag) {
  const found = document.querySelector(tag);
  if (!found) throw new Error(`The page has no ${tag}`);
  return found;
}

/** @param {keyof typeof words.en} message */
export function cover(message) {
  document.documentElement.lang = language;
  element("p").textContent = words[language][message];
  element("progress").hidden = message !== "loading";
  element("header").hidden = false;
  element("main").inert = true;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  element("progress").value = share;
}

export function uncover() {
  element("header").hidden = true;
  element("main").inert = false;
}
