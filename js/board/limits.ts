export { default as LIMITS } from "../../src/sparselife/board/limits.json";
