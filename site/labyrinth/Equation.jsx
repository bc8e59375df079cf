import { _, Matrix } from "../ui/index.js";

const UNKNOWN = Array(2).fill(["?", "?"]);

/** @param {{product: App.EquationView}} props */
export function Equation({ product: { factors, product } }) {
  const [left, right] = factors.map(([name, rows]) => (
    <span class="factor" key={name}>
      <Matrix rows={rows} label={name} />
      <i aria-hidden="true">{name}</i>
    </span>
  ));
  return (
    <div class="equation product">
      {left}
      <span role="img" aria-label={_("times")}>
        ·
      </span>
      {right}
      <span>=</span>
      <span class="factor">
        <Matrix rows={product ?? UNKNOWN} label={_("Product")} />
        <span>{_("mod 3")}</span>
      </span>
    </div>
  );
}
