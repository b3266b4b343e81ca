const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  back: "M15 5l-7 7 7 7",
  down: "M7 10l5 5 5-5",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.3M12 17v.1",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 10a3 3 0 100-6 3 3 0 000 6zM8 20a3 3 0 100-6 3 3 0 000 6z",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  plus: "M12 5v14M5 12h14",
  tick: "M4 13l5 5L20 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 2.5h10v19H7zM12 18v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  crown: "M4 18h16l1-10-5 4-4-7-4 7-5-4z",
  podium: "M9 20V6h6v14M3 20v-9h6M15 14h6v6H3",
  people: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.3 3.3 0 010 6.2M18.5 14.7q3 1.8 3 5.3",
  scales: "M12 4v16M8 20h8M5 7h14M2 14l3-7 3 7a3.2 3.2 0 01-6 0zM16 14l3-7 3 7a3.2 3.2 0 01-6 0z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z",
  seat: "M7 3v18M7 13h10v8M7 17h10",
  exit: "M11 4H5v16h6M10 12h11M17 8l4 4-4 4",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  loop: "M12 7a2 2 0 100-4 2 2 0 000 4zM4.5 20.5a2 2 0 100-4 2 2 0 000 4zM19.5 20.5a2 2 0 100-4 2 2 0 000 4zM11 7l-5.5 9.5M13 7l5.5 9.5M6.5 18.5h11",
  // For awards, by their names in core/guidance.py.
  ring: "M9 3.5h6M18.5 5.5l2.5 5M21 14l-2.5 4.5M15 20.5H9M5.5 18.5L3 14M3 10.5l2.5-5",
  stopwatch: "M12 21.5a8 8 0 100-16 8 8 0 000 16zM12 13.5l3-3.5M9.5 2.5h5",
  flag: "M5 22V3h15v11H5M5 8.5h15M10 3v11M15 3v11",
  double: "M2 6.5h20v11H2zM12 6.5v11M7 12v.1M17 12v.1",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-2.5 1-4 2.5-5.5 .5 2 1.5 3 2.5 3C9 8 10 5 12 2z",
  bolt: "M14 2L5 14h6l-1 8 9-12h-6z",
  fall: "M2 13h8v8M12 5l5-2.5 5 10.5-5 2.5zM14.5 10l5-2.4M3 8h5M15 20v1.5M20 18.5v3",
  shield: "M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6zM8.5 12l2.5 2.5 4.5-5",
  target: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 16.5a4.5 4.5 0 100-9 4.5 4.5 0 000 9zM12 12v.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{ name: IconName }} props */
export function Icon({ name }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
