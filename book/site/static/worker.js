// Starts Python from the book's own files, and runs each answer that the page sends.

const here = (name) => new URL(`python/${name}`, import.meta.url).href;
const BYTES = 18e6; // about what the four files below add up to

async function start(language) {
  let loaded = 0;
  const download = async (name) => {
    const response = await fetch(here(name));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        postMessage({ loaded: Math.min(0.9, loaded / BYTES) });
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  };
  // Pyodide asks for the last two itself, and finds them in the browser's cache.
  const names = ["numpy.whl", "book.zip", "pyodide.asm.wasm", "python_stdlib.zip"];
  const [numpy, book] = await Promise.all(names.map(download));
  const { loadPyodide } = await import(here("pyodide.mjs"));
  const env = { WORDVEC_LANG: language };
  const pyodide = await loadPyodide({ indexURL: here(""), env });
  const extractDir = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
  for (const archive of [numpy, book]) pyodide.unpackArchive(archive, "zip", { extractDir });
  return pyodide.pyimport("in_browser");
}

let started;
onmessage = async ({ data: { name, code, above, language } }) => {
  try {
    const runner = await (started ??= start(language));
    postMessage({ loaded: 1 });
    postMessage(JSON.parse(runner.run(name, code, above)));
  } catch (error) {
    postMessage({ failed: String(error).slice(0, 300) });
  }
};
