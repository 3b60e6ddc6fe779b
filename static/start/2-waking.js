// In another site's page, Unfold takes neither a download nor a swipe until it is wanted.

const { classList: state } = document.documentElement;
state.toggle("framed", window !== top);
state.toggle("untapped", window !== top);
state.toggle("asleep", query.get("start") === "touch");

const scrollsTheHost = (event) => event.pointerType === "touch" && state.contains("untapped");

// A finger that goes on to scroll the page ends in neither of these.
const touched = new Promise((resolve) => {
  addEventListener("pointerdown", (event) => event.pointerType !== "touch" && resolve(), true);
  for (const kind of ["pointerup", "click", "keydown", "focusin"]) addEventListener(kind, resolve);
}).then(() => state.remove("untapped", "asleep"));

function whenWanted() {
  if (state.contains("asleep")) return touched;
  return new Promise((resolve) => {
    if (window === top) return resolve();
    new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve();
    }).observe(document.documentElement);
    touched.then(resolve);
  });
}
