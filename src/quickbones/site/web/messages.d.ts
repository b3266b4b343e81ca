/** What the page and its worker say to each other. */

export type ToWorker =
  | { type: "start"; touchPoints: number; scope: string }
  | { type: "text"; socket: number; text: string }
  | { type: "close"; socket: number }
  | { type: "request"; id: number; path: string; body: Uint8Array }
  | { type: "hidden"; isHidden: boolean };

export type FromWorker =
  | { type: "progress"; loaded: number; total: number }
  | { type: "ready" }
  | { type: "failed"; cause: "network" | "browser" | "crash" }
  | { type: "text"; socket: number; text: string }
  | { type: "close"; socket: number }
  | { type: "answer"; id: number; status: number; body: Uint8Array<ArrayBuffer> };
