/**
 * @param {object} props
 * @param {import("preact").ComponentChildren[]} props.headings
 * @param {number[]} [props.numbers] The columns that hold numbers, counted from 0.
 * @param {import("preact").ComponentChildren} props.children The rows.
 * @param {string} [props.class]
 * @param {string} [props.label]
 */
export function Table({ headings, numbers = [], children, class: look, label }) {
  const cells = headings.map((heading, column) => (
    <th key={column} scope="col" class={numbers.includes(column) ? "number" : undefined}>
      {heading}
    </th>
  ));
  return (
    <table class={look} aria-label={label}>
      <thead>
        <tr>{cells}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
