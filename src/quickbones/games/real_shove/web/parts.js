import "./play.css";

export * as help from "./help.js";
export * as play from "./play.js";
