// The half of lab.py that runs in JupyterLab's page, as `window.lab`.
window.lab = (() => {
  // Taken before a test can wrap it to count a widget's timers.
  const later = window.setTimeout.bind(window);
  const panel = () => window.jupyterapp?.shell.currentWidget;
  const kernel = () => panel()?.sessionContext?.session?.kernel;
  const command = (id, args) => window.jupyterapp.commands.execute(id, args);
  const running = [];

  function select(index) {
    const notebook = panel().content;
    if (!notebook.widgets[index]) throw new Error(`the notebook has no cell ${index}`);
    notebook.activeCellIndex = index;
    notebook.deselectAll();
    return notebook.widgets[index];
  }

  const actions = {
    command,

    async start(index) {
      const cell = select(index);
      const messages = kernel().iopubMessage;
      let watch;
      const begun = new Promise((resolve) => {
        watch = (_, { header, content }) => {
          const isInput = header.msg_type === "execute_input";
          if (isInput && content.code === cell.model.sharedModel.source) resolve();
        };
      });
      messages.connect(watch);
      const outputs = command("notebook:run-cell").then(() => cell.model.outputs.toJSON());
      running.push(outputs);
      await Promise.race([begun, outputs]);
      messages.disconnect(watch);
    },

    async finish() {
      const outputs = await Promise.all(running.splice(0));
      return outputs.flat().filter((output) => output.output_type === "error");
    },

    async execute(code, expressions) {
      const request = { code, user_expressions: expressions, silent: true, stop_on_error: false };
      return (await kernel().requestExecute(request).done).content;
    },

    async clearOutput(index) {
      select(index);
      await command("notebook:clear-cell-output");
    },

    setCells(sources) {
      const { sharedModel } = panel().content.model;
      const old = sharedModel.cells.length;
      const metadata = { trusted: true };
      const cells = sources.map((source) => ({ cell_type: "code", source, metadata }));
      sharedModel.insertCells(old, cells);
      sharedModel.deleteCellRange(0, old);
      return Promise.all(panel().content.widgets.map((cell) => cell.ready));
    },

    async hideSideBar() {
      await window.jupyterapp.restored;
      window.jupyterapp.shell.collapseLeft();
    },

    save: () => panel().context.save(),
    restartKernel: () => panel().sessionContext.restartKernel(),
  };

  return {
    isConnected: () =>
      kernel()?.connectionStatus === "connected" && ["idle", "busy"].includes(kernel().status),

    // Playwright would wait for ever on a promise that never settles.
    call: (name, args, seconds) =>
      new Promise((resolve, reject) => {
        const timer = later(reject, seconds * 1000, new Error(`${name} took over ${seconds} s`));
        Promise.resolve(actions[name](...args))
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),

    // Half of the delay each way. Timers of equal length fire in order, so messages keep theirs.
    delayKernel(milliseconds) {
      if (!milliseconds) return;
      window.WebSocket = class extends WebSocket {
        #pass(action) {
          if (this.url.includes("/api/kernels/")) later(action, milliseconds / 2);
          else action();
        }
        send(data) {
          this.#pass(() => super.send(data));
        }
        set onmessage(handler) {
          super.onmessage = (event) => this.#pass(() => handler?.(event));
        }
      };
    },
  };
})();
