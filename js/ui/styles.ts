/** Every style sheet, in the order of the cascade. */

import analysis from "./analysis/styles.css";
import chart from "./chart/styles.css";
import explain from "./explain/styles.css";
import forcedColours from "./forced-colours.css";
import help from "./help.css";
import layout from "./layout.css";
import overlays from "./overlays.css";
import patterns from "./patterns/styles.css";
import rule from "./rule/styles.css";
import select from "./select/styles.css";
import base from "./styles.css";
import toolbar from "./toolbar.css";

const FEATURES = [explain, rule, patterns, chart, select, help, analysis];

export const STYLES = [base, toolbar, layout, overlays, ...FEATURES, forcedColours].join("");
