const OUTLINES = {
  go: "M4 12h15M13 6l6 6-6 6",
  jail: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  goToJail: "M13 4h8v16h-8zM17 4v16M2 12h8M7 8.5l3.5 3.5L7 15.5",
  freeParking: "M12 21v-6M12 3a5 5 0 0 1 5 5 3.7 3.7 0 0 1-1.5 7h-7A3.7 3.7 0 0 1 7 8a5 5 0 0 1 5-5zM7 21h10",
  chance: "M12 3l2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z",
  chest: "M3 6h18v13H3zM3 7l9 7 9-7",
  tax: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5",
  bonus: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v8M8 12h8",
  railroad: "M9 3L6 21M15 3l3 18M6 7h12M5 12h14M4 17h16",
  utility: "M13 3L5 14h6l-1 7 9-11h-6z",
  blank: "M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  plugin: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9v6M9 12h6",
  house: "M3 11l9-8 9 8v10H3z",
  hotel: "M2 21V9h5V3h10v6h5v12z",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  mark: "M3 3h18v18H3zM8 3v18M16 3v18M3 8h18M3 16h18",
};

export function Icon({ name }: { readonly name: keyof typeof OUTLINES }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
