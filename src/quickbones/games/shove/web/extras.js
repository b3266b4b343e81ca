import "./run/run.css";

export * as alone from "./run/alone.js";
export { Practice, PracticeMenu } from "./run/practice.jsx";
