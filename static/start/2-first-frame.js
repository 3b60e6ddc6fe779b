// Shows today's easy Holes puzzle, as Python drew it at build time, and notes what the player
// does with it. Python takes over from `unfoldEarly`. No rule of the game is in here.

function showFirstFrame() {
  const frames = BUILD.firstFrames;
  const now = new Date();
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const day = new Date(midnight).toISOString().slice(0, 10);
  const index = (midnight - Date.parse(frames.firstDay)) / 86400000;
  const puzzle = frames.puzzles[frames.days.charCodeAt(index) - 65];
  const [back, pattern] = frames.colours[frames.papers.charCodeAt(index) - 65] ?? [];
  const home = new RegExp(`^(#/?(holes(/(today|${day})(/easy)?)?/?)?)?$`);
  const fill = (text) =>
    text
      .replaceAll("{day}", day)
      .replaceAll("{month}", day.slice(0, 7))
      .replaceAll("{dd}", day.slice(8))
      .replaceAll("{number}", index + 1)
      .replaceAll("{back}", back)
      .replaceAll("{pattern}", pattern);
  const saved = frames.saves.some(([key, sign]) => stored(fill(key))?.includes(fill(sign)));
  if (!puzzle || saved || query.has("embed") || !home.test(location.hash)) return;
  // Python has kept this tab's place, which may be another day's puzzle.
  if (history.state?.kept) return;

  const app = byId("app");
  const loading = app.firstElementChild;
  const page = puzzle[stored(frames.playedKey) === null ? "new" : "returning"];
  app.innerHTML = fill(page.map((piece) => frames.pieces[piece]).join(""));
  byId("loader").classList.remove("alone");
  for (const element of app.querySelectorAll("[data-style]")) {
    element.style.cssText = element.dataset.style;
  }
  // The arrow keys need Python, so until then Tab reaches every cell.
  for (const cell of app.querySelectorAll("[data-cell]")) cell.tabIndex = 0;

  // A failed download's Retry reloads the page, and history.state carries the marks across.
  const kept = history.state?.day === day ? history.state.marks : [];
  const early = (window.unfoldEarly = { day, code: puzzle.code, marks: [], pressed: null });
  early.shownAt = performance.now();
  function toggle(cell) {
    const marked = cell.getAttribute("aria-checked") !== "true";
    cell.setAttribute("aria-checked", marked);
    early.marks = early.marks.filter((name) => name !== cell.dataset.cell);
    if (marked) early.marks.push(cell.dataset.cell);
  }
  for (const name of kept) toggle(byId(`cell-${name}`));

  const listening = { signal: untilReady.signal };
  app.addEventListener("click", (event) => {
    const control = event.target.closest("[data-action]");
    if (!control) return;
    // Only the last press waits, so impatience costs no tries or stars.
    app.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    early.pressed = null;
    if (control.dataset.cell) {
      toggle(control);
    } else if (!failed) {
      control.setAttribute("aria-busy", "true");
      early.pressed = [control.dataset.action, control.dataset.value ?? ""];
    }
  }, listening);
  addEventListener("hashchange", () => {
    early.pressed = null;
    app.replaceChildren(loading);
    byId("loader").classList.add("alone");
  }, listening);
}

showFirstFrame();
