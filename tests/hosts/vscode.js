// Runs in a tall frame: VS Code's own widget manager, on a kernel that JupyterLab has started.
window.showInVsCode = async (code) => {
  const { activate } = await import("./manager.js");
  activate();
  window.vscIPyWidgets8.load();
  requirejs.config({ paths: { anywidget: "./anywidget" } });
  const kernel = parent.jupyterapp.shell.currentWidget.sessionContext.session.kernel.clone({
    handleComms: true,
  });
  const output = document.querySelector("main");
  const scripts = { widgetsRegisteredInRequireJs: new Set(["anywidget"]) };
  const manager = new window.vscIPyWidgets.WidgetManager(kernel, output, scripts, () => {});
  await kernel.info;

  const request = { code, user_expressions: { life: "life" } };
  const { content } = await kernel.requestExecute(request).done;
  const { model_id } =
    content.user_expressions.life.data["application/vnd.jupyter.widget-view+json"];
  while (!manager.has_model(model_id)) await new Promise(requestAnimationFrame);
  const view = await manager.create_view(await manager.get_model(model_id));
  await manager.display_view(null, view, { node: output });
};
