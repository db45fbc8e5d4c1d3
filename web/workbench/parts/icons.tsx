// Line drawings on a grid of 24.
const PATHS = {
  alert: "M12 4 3 20h18zM12 10v4M12 17v.2",
  armour: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6zM12 3v18",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5",
  characters:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20c0-8 12-8 12 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5c2 1 3 3 3 5.5",
  check: "m5 13 4.5 4.5L19 7",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  downtime: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  encounters: "m4 4 13 13M20 4 7 17m7 2 5-5M5 14l5 5m7-2 3 3M7 17l-3 3",
  folder: "M3 6h6l2 2.5h10V19H3z",
  game: "M5 5h14v14H5zM9 9v.1M15 9v.1M12 12v.1M9 15v.1M15 15v.1",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  home: "m3 11 9-7 9 7M6 9v11h12V9M10 20v-6h4v6",
  import: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  kinds: "M6 8h12l2 12H4zM9 8V7a3 3 0 0 1 6 0v1",
  look: "M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0c0-4 3-7 6-11.5M9.5 15a2.5 2.5 0 0 0 2.5 2.5",
  output: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  play: "m8 5 11 7-11 7z",
  players: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  plus: "M12 5v14M5 12h14",
  power: "M12 3v8M7 6.5a7.5 7.5 0 1 0 10 0",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  weapons: "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
