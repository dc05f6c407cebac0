/** The one bundle: anywidget's module in a notebook, and the code of a published page. */

import { startStandalone } from "./page/standalone";

export { mountModule } from "./page/row";
export { default } from "./widget";

if (document.documentElement.hasAttribute("data-sparselife-page")) void startStandalone();
