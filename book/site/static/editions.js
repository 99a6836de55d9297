// The switch to the other edition, and the words that the theme leaves in English.

BOOK.whenReady(() => {
  const { say, html } = BOOK;

  for (const box of document.querySelectorAll("input[name=q]")) {
    box.placeholder = box.ariaLabel = say("Search this book...");
  }
  const tips = {
    ".headerlink": say("Link to this heading"),
    ".primary-toggle": say("Toggle primary sidebar"),
    ".secondary-toggle": say("Toggle secondary sidebar"),
    ".theme-switch-button": say("Color mode"),
  };
  for (const [selector, tip] of Object.entries(tips)) {
    for (const control of document.querySelectorAll(selector)) {
      control.ariaLabel = tip;
      for (const name of ["title", "data-bs-title", "data-bs-original-title"]) {
        if (control.hasAttribute(name)) control.setAttribute(name, tip);
      }
    }
  }
  BOOK.contentsTitle = say("Contents");

  const buttons = document.querySelector(".article-header-buttons");
  if (!BOOK.otherEdition || !buttons) return;
  const [name, lang] = BOOK.language === "en" ? ["中文", "zh-CN"] : ["English", "en"];
  const link = html("a", { className: "btn btn-sm other-edition", lang, hreflang: lang }, name);
  // The editions have the same anchors, so the switch leads to the section on the screen.
  const aim = () => {
    const isReached = (section) => section.getBoundingClientRect().top < innerHeight / 4;
    const section = [...document.querySelectorAll("article section section")].findLast(isReached);
    const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    // A short last section cannot reach the top, so there a link's target counts if it is in view.
    const linked = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const isInView = linked?.getBoundingClientRect().top >= 0;
    const anchor = atEnd && isInView ? location.hash : section ? `#${section.id}` : "";
    link.href = new URL(BOOK.otherEdition + BOOK.page + location.search + anchor, BOOK.root);
  };
  link.onfocus = link.onpointerdown = link.onclick = aim;
  aim();
  buttons.prepend(link);
});
