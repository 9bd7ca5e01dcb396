export const STYLE = `
:root { color-scheme: light dark; --page: #f4f2ec; --card: #fff; --ink: #16232a; --soft: #5a686f; --line: #e4e2da;
  --rise: #3a9c9b; --fall: #e58a4e; --before: #a3adb3; --after: #7461d6; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11181c; --card: #1a242a; --ink: #e8edef; --soft: #9babb3; --line: #2d3a41; }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 60rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.5rem, 2vw, 1.5rem);
  background: var(--page); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2, h3 { margin: 0; font-family: Charter, Georgia, serif; line-height: 1.15; }
h1, h2, p, figcaption { overflow-wrap: anywhere; }
h1 { font-size: clamp(1.7rem, 5vw, 2.6rem); }
h2 { font-size: 1.4rem; }
p { margin: .4rem 0 1.1rem; color: var(--soft); }
header { padding: 0 .5rem .5rem; }
.maker { margin: 0 0 .4rem; font-size: .75rem; font-weight: 600; letter-spacing: .12em; text-transform: uppercase; }
.warning { padding: .6rem 1rem; border-radius: .5rem; background: #ffe9b8; color: #523a00; font-weight: 600; }
section { margin-bottom: 1.25rem; padding: clamp(.75rem, 3vw, 2rem); border: 1px solid var(--line); border-radius: .9rem;
  background: var(--card); }
summary { margin-top: 1rem; padding: .4rem 0; color: var(--soft); cursor: pointer; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .92rem; }
tr { border-bottom: 1px solid var(--line); }
tbody tr:last-child { border: 0; }
th, td { padding: .38rem .65rem; text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-size: .78rem; font-weight: 600; }
th:first-child { min-width: 8.5rem; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
tbody th { font-weight: 500; }
.swatch { display: inline-block; width: .7em; height: .7em; margin-right: .55em; border-radius: 2px; }
.shaded td { border-left: 1px solid var(--card); }
.chart { width: 36%; padding-right: 2px; }
.track { position: relative; height: 1rem; }
.track i { position: absolute; top: 0; bottom: 0; }
.zero { margin: -.2rem 0; border-left: 1px solid var(--soft); opacity: .5; }
.bar { border-radius: 2px; background: var(--rise); }
.fall { background: var(--fall); }
.before { border-radius: 2px; background: var(--before); }
.after { border-radius: 2px; background: var(--after); }
.whisker { margin: .25rem 0; border: solid var(--ink); border-width: 0 1px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1px no-repeat; }

figure { margin: 1.5rem 0 1rem; color: var(--soft); font-size: .8rem; }
.histogram { position: relative; display: flex; height: 12rem; margin: 0 .75rem 1.8rem 2.5rem; }
.level { position: absolute; left: 0; right: 0; border-top: 1px solid var(--line); }
.level span { position: absolute; right: 100%; padding-right: .4rem; translate: 0 -50%; }
.bin { position: relative; display: flex; flex: 1; align-items: end; min-width: 0; padding: 0 .2%; }
.bin i { flex: 1; }
.bin span { position: absolute; top: 100%; right: 0; padding-top: .2rem; translate: 50% 0; }
.curves { height: 14rem; margin: 0 .75rem 2rem 3.5rem; }
.curves svg { display: block; width: 100%; height: 100%; overflow: visible; }
.curves text { fill: var(--soft); }
.curves .rule { stroke: var(--line); }
.curves .base { stroke: var(--before); }
.curves g { stroke-width: 1.5; stroke-linecap: round; }
.curves .join { stroke-width: 2; opacity: .6; }
figcaption { text-align: center; }
figcaption span { display: inline-block; margin-left: .8em; }
figcaption i { display: inline-block; width: .8em; height: .8em; margin-right: .35em; }

.map { container-type: inline-size; max-width: 54rem; margin: auto; }
.board { display: grid; gap: .3cqw; }
.ring { --tile: calc(100cqw / var(--columns)); grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  grid-template-rows: repeat(var(--rows), minmax(min(var(--tile), 7.5rem), 1fr)); }
.rows { --tile: 5.5rem; grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr)); grid-auto-rows: minmax(5rem, auto); }
.tile { container-type: inline-size; position: relative; display: flex; flex-direction: column; justify-content: center;
  gap: .15em; overflow: hidden; padding: min(var(--tile) * .15, 1rem) 0 0; border-radius: 4px; text-align: center;
  font-size: clamp(.62rem, var(--tile) * .12, .9rem); line-height: 1.12; }
.street::before { content: ""; position: absolute; inset: 0 0 auto; height: min(17%, 1rem);
  border-bottom: 2px solid var(--card); background: var(--group); }
.tile span { font-size: min(1em, 165cqw / var(--letters)); max-height: 3.4em; overflow: hidden; overflow-wrap: anywhere; }
.tile b { font-size: min(1.5em, 21cqw); }
@container (max-width: 3.4rem) { .tile span { display: none; } .tile b { font-size: 1.15em; } }
.middle { width: min(84%, 22rem); margin: auto; padding: .8em 0; font-size: clamp(.72rem, 2.2cqw, 1.05rem); }
.ring .middle { grid-area: 2 / 2 / -2 / -2; }
.rows .middle { grid-column: 1 / -1; padding-top: 1.5rem; }
.middle h3 { font-size: 1.35em; text-align: center; }
.middle ol { margin: .6em 0; padding: 0; }
.middle li { display: flex; justify-content: space-between; gap: 1em; padding: .2em 0; border-bottom: 1px solid var(--line); }
.middle li span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.middle p { margin: .6em 0; font-size: 1em; text-align: center; }
.scale { display: flex; align-items: center; gap: .6em; color: var(--soft); font-size: .85em; }
.scale i { flex: 1; height: .7em; border-radius: 1em; }

@media (max-width: 44rem) {
  table { font-size: .8rem; }
  th, td { padding: .3rem .35rem; }
  thead th { font-size: .72rem; }
  p { font-size: .9rem; }
  tr { display: grid; align-items: end; }
  tr > *, th:first-child { min-width: 0; white-space: normal; }
  .narrow tr { grid-template-columns: minmax(0, 1fr) 4.6rem 8.6rem; }
  .wide tr { grid-template-columns: repeat(calc(var(--figures) - 1), 1fr) 8.6rem; }
  .shaded tr { grid-template-columns: repeat(var(--figures), minmax(2.5rem, 1fr)); }
  .wide tr > * { padding-inline: 0 .2rem; }
  .wide th:first-child { grid-column: 1 / -1; padding-bottom: .1rem; font-weight: 600; }
  .wide thead th { font-size: .68rem; }
  tr > .chart { grid-column: 1 / -1; width: auto; padding: 0 1px .45rem; }
  thead .chart { display: none; }
  .track { height: .75rem; }
  .whisker { margin: .15rem 0; }
}
`;
