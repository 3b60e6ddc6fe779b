// <unfold-puzzle game level date code theme>: Unfold in a frame that sizes itself.
(() => {
  if (customElements.get("unfold-puzzle")) return;
  const site = new URL(".", document.currentScript.src);
  const FILL_THE_COLUMN = `:host(:not([hidden])) {
    display: block; width: -moz-available; width: -webkit-fill-available; width: stretch;
  }`;
  const LEAST_STACKED_HEIGHT = 550;

  class UnfoldPuzzle extends HTMLElement {
    static observedAttributes = ["game", "level", "date", "code", "theme"];
    #frame = document.createElement("iframe");
    #watcher = new ResizeObserver(() => this.#fit());

    constructor() {
      super();
      Object.assign(this.#frame, { title: "Unfold puzzle", loading: "lazy" });
      this.#frame.allow = "clipboard-write; web-share";
      this.#frame.style.cssText = "display:block;width:100%;border:0;border-radius:12px";
      const root = this.attachShadow({ mode: "open" });
      root.append(this.#frame);
      // A host's content policy may forbid a style element, but not this. Its own rules still win.
      if (root.adoptedStyleSheets) {
        const styles = new CSSStyleSheet();
        styles.replaceSync(FILL_THE_COLUMN);
        root.adoptedStyleSheets = [styles];
      }
    }

    connectedCallback() {
      this.#point();
      this.#fit();
      this.#watcher.observe(this.#frame);
    }

    disconnectedCallback() {
      this.#watcher.disconnect();
    }

    attributeChangedCallback() {
      if (this.#frame.src) this.#point();
    }

    #point() {
      const value = (name, usual = "") => encodeURIComponent(this.getAttribute(name) || usual);
      const route = value("code")
        ? `p/${value("code")}`
        : `${value("game", "holes")}/${value("date", "today")}/${value("level")}`;
      const address = `${site}?embed${value("theme") && `&theme=${value("theme")}`}#/${route}`;
      if (this.#frame.src !== address) this.#frame.src = address;
    }

    // Stacked in a narrow column, and side by side in a wide one.
    #fit() {
      const width = this.#frame.clientWidth;
      const stacked = Math.min(Math.max(width + 230, LEAST_STACKED_HEIGHT), 680);
      const height = width < 600 ? stacked : Math.min(width * 0.6, 560);
      // Resizing from inside the observer would raise an error on the host's page.
      const resize = () => (this.#frame.style.height = `${Math.round(height)}px`);
      if (this.#frame.style.height) requestAnimationFrame(resize);
      else resize();
    }
  }

  customElements.define("unfold-puzzle", UnfoldPuzzle);
})();
