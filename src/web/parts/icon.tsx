const OUTLINES = {
  house: "M3 11l9-8 9 8v10H3z",
  hotel: "M2 21V9h5V3h10v6h5v12z",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  zoomIn: "M10 3a7 7 0 1 0 .01 0zM15 15l6 6M7 10h6M10 7v6",
  zoomOut: "M10 3a7 7 0 1 0 .01 0zM15 15l6 6M7 10h6",
  mark: "M2 21h20M4 21V11l4-4 4 4v10M12 21V3h8v18M15 8h2M15 12h2M15 16h2M8 21v-5",
};

export function Icon({ name }: { readonly name: keyof typeof OUTLINES }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
