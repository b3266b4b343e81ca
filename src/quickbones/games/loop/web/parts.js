import "./play.css";
import "./help.css";

export * as alone from "./alone.js";
export * as card from "./card.js";
export * as help from "./help.js";
export * as play from "./play.js";
