/** Every style sheet, in the order of the cascade. */

import islands from "../canvas/pane-captions.css";
import goal from "../goal/styles.css";
import analysis from "../overlays/analysis.css";
import drawings from "../overlays/drawings.css";
import help from "../overlays/help.css";
import legend from "../overlays/legend.css";
import select from "../overlays/selection-bar.css";
import overlays from "../overlays/styles.css";
import chart from "../panels/chart/styles.css";
import explain from "../panels/explain/styles.css";
import patterns from "../panels/patterns/styles.css";
import ruleSmall from "../panels/rule/small.css";
import rule from "../panels/rule/styles.css";
import printed from "../printed/styles.css";
import status from "../status/styles.css";
import toolbar from "../toolbar/styles.css";
import tour from "../tour/styles.css";
import base from "./base.css";
import forcedColours from "./forced-colours.css";
import layout from "./layout.css";

const FEATURES = [
  explain,
  rule,
  ruleSmall,
  patterns,
  chart,
  select,
  help,
  legend,
  analysis,
  tour,
  goal,
  islands,
  drawings,
];

export const STYLES = [
  base,
  status,
  printed,
  toolbar,
  layout,
  overlays,
  ...FEATURES,
  forcedColours,
].join("");
