import "./practice.css";
import "./why/why.css";

export { Practice, PracticeMenu } from "./practice.jsx";
export { Diagram } from "./why/diagram.jsx";
export { Explanation } from "./why/explanation.jsx";
