// Reading on a phone, from disk and on paper.

BOOK.whenReady(() => {
  const { say, html } = BOOK;

  // On a phone, the two lists of contents are dialogs. A choice should close them.
  document.addEventListener("click", (event) => {
    event.target.closest("a[href]")?.closest("dialog[id$='sidebar-modal']")?.close();
  });

  // Whatever scrolls sideways says so, and can be reached by keyboard.
  const cues = new Map();
  const cue = (box) => {
    const isWide = box.scrollWidth > box.clientWidth + 1;
    if (isWide && !cues.has(box)) {
      cues.set(box, html("p", { className: "scroll-cue" }, say("Scroll sideways for more →")));
      box.before(cues.get(box));
      box.tabIndex = 0;
    }
    if (cues.has(box)) cues.get(box).hidden = !isWide;
  };
  // A moment later, since an observer must not resize what it observes.
  const watcher = new ResizeObserver((changes) =>
    setTimeout(() => changes.forEach(({ target }) => cue(target))),
  );
  const scrolling = ".pst-scrollable-table-container, .cell_output .result, div.math";
  document.querySelectorAll(`article :is(${scrolling})`).forEach((box) => watcher.observe(box));

  // From disk, a browser would show the notebook as text.
  const download = document.querySelector("a.btn-download-source-button[href$='.ipynb']");
  if (download) {
    download.download = decodeURIComponent(download.pathname.split("/").pop());
    download.removeAttribute("target");
    download.onclick = async (event) => {
      if (location.protocol !== "file:") return;
      event.preventDefault();
      const notebook = new Blob([await BOOK.load(`${download.href}.js`)]);
      html("a", { href: URL.createObjectURL(notebook), download: download.download }).click();
    };
  }

  // Paper is white, and cannot be unfolded.
  let afterPrinting = null;
  addEventListener("beforeprint", () => {
    if (afterPrinting) return;
    const folded = [...document.querySelectorAll("article details:not([open], .whole-cell, .checked)")];
    const frames = [...document.querySelectorAll("iframe.live-figure")];
    const pages = [document, ...frames.map((frame) => frame.contentDocument)];
    const theme = document.documentElement.dataset.theme;
    const show = (isOpen, colours) => {
      folded.forEach((details) => (details.open = isOpen));
      pages.forEach((page) => (page.documentElement.dataset.theme = colours));
    };
    show(true, "light");
    afterPrinting = () => show(false, theme);
    // A frame is not drawn again for paper, so it keeps its width, and is scaled to fit.
    for (const frame of frames) {
      frame.style.setProperty("--screen-width", frame.offsetWidth);
      frame.style.setProperty("--screen-height", frame.offsetHeight);
    }
  });
  addEventListener("afterprint", () => {
    afterPrinting?.();
    afterPrinting = null;
  });
});
