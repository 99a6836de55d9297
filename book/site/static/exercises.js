// An editor for each exercise that exercises.py marked, and the reader's progress.

BOOK.whenReady(() => {
  const { say, html, answers } = BOOK;
  const INDENT = "    ";

  function showProgress() {
    for (const [page, names] of Object.entries(BOOK.checks)) {
      const [done, all] = [names.filter((name) => answers.get(name).passed).length, names.length];
      const { pathname } = new URL(page, BOOK.root);
      for (const link of document.querySelectorAll(".bd-docs-nav a")) {
        if (link.pathname !== pathname) continue;
        link.querySelector(".ticks")?.remove();
        const title = say("{done} of {all} exercises passed", { done, all });
        const ticks = `${done === all ? "✓ " : ""}${done}/${all}`;
        if (done) link.append(html("span", { className: "ticks", title }, ticks));
      }
    }
  }

  /** The page's one Python, in a worker, so that it can be stopped at any moment. */
  const python = {
    worker: null,
    finish: null, // ends the run that is under way

    run(job, onProgress) {
      if (this.finish) this.stop();
      this.worker ??= new Worker(new URL("worker.js", BOOK.shared), { type: "module" });
      return new Promise((resolve) => {
        this.finish = (result) => {
          this.finish = null;
          resolve(result);
        };
        this.worker.onerror = () => this.stop({ failed: "" });
        this.worker.onmessage = ({ data }) => {
          if ("loaded" in data) onProgress(data.loaded);
          else if ("failed" in data) this.stop(data);
          else this.finish(data);
        };
        this.worker.postMessage(job);
      });
    },

    stop(result = { stopped: true }) {
      this.worker?.terminate();
      this.worker = null;
      this.finish?.(result);
    },
  };

  /** Tab indents, unless it follows Escape. A new line keeps its indentation. */
  function onKey(editor, run) {
    let escaped = false;
    const type = (text) => document.execCommand(text ? "insertText" : "delete", false, text);
    return (event) => {
      if (event.isComposing || event.key === "Shift") return;
      const { value, selectionStart: from, selectionEnd: to } = editor;
      const start = value.slice(0, from).lastIndexOf("\n") + 1;
      const mayLeave = escaped;
      escaped = event.key === "Escape";
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey || event.shiftKey)) {
        run();
      } else if (event.key === "Enter") {
        const line = value.slice(start, from);
        type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
      } else if (event.key === "Tab" && !mayLeave) {
        const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
        const lines = value.slice(start, end);
        const moved = event.shiftKey
          ? lines.replace(/^ {1,4}/gm, "")
          : lines.replace(/^/gm, INDENT);
        if (moved !== lines) {
          editor.setSelectionRange(start, end);
          type(moved);
          const caret = Math.max(start, from + moved.length - lines.length);
          if (from === to) editor.setSelectionRange(caret, caret);
          else editor.setSelectionRange(start, start + moved.length);
        }
      } else {
        return;
      }
      event.preventDefault();
    };
  }

  /** The code of the cells above this one, with the reader's own answers. */
  function cellsAbove(cell) {
    const cells = [...document.querySelectorAll("article .cell")];
    return cells
      .slice(0, cells.indexOf(cell))
      .map((c) => c.querySelector("textarea")?.value ?? (c.querySelector(".whole-cell pre") ?? c.querySelector(".cell_input pre"))?.textContent)
      .filter(Boolean);
  }

  /** What to tell the reader about a run that came to its end. */
  function report({ verdict, error, indented }, above) {
    const said = [verdict, error.trimEnd()].filter(Boolean).join("\n");
    if (!said && indented) return say("The check did not run, because its line is indented. Move it to the left edge.");
    if (!said) return say("The check did not run. It is the last line of the task.");
    const unknown = said.match(/NameError: name '(\w+)'/)?.[1];
    const isOfThePage = unknown && new RegExp(`^[\\w, ]*\\b${unknown}\\b[\\w, ]*(= |$)`, "m").test(above.join("\n"));
    if (!isOfThePage && !said.includes("ModuleNotFoundError")) return said;
    return `${said}\n${say("That needs the notebook. Here you have numpy and this page's functions, but not its data or other libraries.")}`;
  }

  /** A kept verdict. Of one that the other edition wrote, only the outcome is shown. */
  function verdictOf({ output, passed, language }, name) {
    language ??= /\p{Script=Han}/u.test(output) ? "zh" : "en";
    if (!output || language === BOOK.language) return output;
    if (passed) return say("✓ {name}: passed.", { name });
    return say("✗ {name}: not passed yet. Press Run to see why.", { name });
  }

  function addEditor(cell, name) {
    const title = BOOK.checkNames[name] ?? name;
    const task = cell.querySelector(".cell_input pre").textContent.trimEnd();
    const editor = html("textarea", { wrap: "off", spellcheck: false, autocapitalize: "none" });
    editor.setAttribute("autocorrect", "off");
    editor.autocomplete = "off"; // or Back would put an old draft in it
    editor.ariaLabel = say("Your answer to {name}", { name: title });
    const button = (label, className) => html("button", { type: "button", className }, label);
    const [run, stop] = [button(say("Run"), "run"), button(say("Stop"), "stop")];
    const reset = button(say("Reset"), "reset");
    const status = html("span", { className: "status", role: "status" });
    const output = html("pre", { className: "answer mathjax_ignore", ariaLive: "polite" });
    const printed = html("pre", { className: "printed mathjax_ignore" });
    const onPaper = html("pre", { className: "on-paper" });
    const keys = say("Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the box.");
    const notices = html("a", { href: new URL("python/LICENSES.txt", BOOK.shared) }, say("Licences of Pyodide and numpy"));
    const controls = html("div", { className: "controls" }, run, stop, reset, status);
    cell.replaceChildren(editor, onPaper, controls, html("p", { className: "keys" }, keys, " ", notices), output, printed);

    const show = () => {
      const answer = answers.get(name);
      const code = answer.code ?? task;
      if (editor.value !== code) editor.value = code;
      editor.rows = Math.max(6, code.split("\n").length + 1);
      onPaper.textContent = code;
      // A pass is of the code that earned it. A hint stays, to be read while mending.
      const isStale = answer.passed && code.trimEnd() !== answer.judged?.trimEnd();
      const texts = isStale ? [] : [verdictOf(answer, title), answer.printed];
      [output, printed].forEach((box, i) => {
        if (box.textContent === (texts[i] ?? "")) return;
        // Sentences wrap, but the indented rows of a case do not.
        const lines = texts[i]?.split(/(?<=\n)/).filter(Boolean) ?? [];
        box.replaceChildren(...lines.map((line) => html("span", { className: line.startsWith("    ") ? "case" : "" }, line)));
      });
      cell.classList.toggle("passed", Boolean(answer.passed) && !isStale);
    };
    const change = (parts) => {
      answers.change(name, parts);
      show();
      showProgress();
    };
    const showLoaded = (share) =>
      status.replaceChildren(
        ...(share < 1 ? [say("Loading Python, once: "), html("progress", { value: share })] : [say("Running…")]),
      );

    run.onclick = async () => {
      if (!stop.hidden) return; // it is running already
      show();
      stop.hidden = false;
      showLoaded(python.worker ? 1 : 0);
      const job = { name, code: editor.value, above: cellsAbove(cell), language: BOOK.language };
      const result = await python.run(job, showLoaded);
      if (document.activeElement === stop) run.focus();
      stop.hidden = true;
      status.replaceChildren();
      // If nothing was judged, nothing changes.
      if (result.stopped) status.append(say("Stopped."));
      else if ("failed" in result) status.append(say("Python failed. Press Run to start it again. {failed}", result));
      else if (!result.wasReset) {
        const { passed, printed } = result;
        change({ judged: job.code, passed, printed, language: job.language, output: report(result, job.above) });
        output.scrollIntoView({ block: "nearest" });
      }
    };
    stop.onclick = () => python.stop();
    reset.onclick = () => {
      if (editor.value !== task && !confirm(say("Throw your answer away?"))) return;
      if (!stop.hidden) python.stop({ wasReset: true });
      change({ code: task, judged: null, output: "", printed: "", passed: false });
    };
    editor.oninput = () => change({ code: editor.value });
    editor.onkeydown = onKey(editor, run.onclick);
    editor.onfocus = show;
    answers.watch(show);
    stop.hidden = true;
    show();
  }

  const whyNot =
    location.protocol === "file:"
      ? say("To run this exercise in the page, open the book with the command make read.")
      : BOOK.hasPython
        ? ""
        : say("This site was built without Python. To run exercises here, install Node.js and run make read.");
  document.querySelectorAll("article .cell.exercise").forEach((cell, i) => {
    if (whyNot) cell.after(html("p", { className: "no-python" }, whyNot));
    else addEditor(cell, BOOK.checks[BOOK.page][i]);
  });
  answers.watch(showProgress);
  showProgress();
});
