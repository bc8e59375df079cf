/**
 * `numbers` are the columns that hold numbers, counted from 0, and the children are the rows.
 * @param {import("preact").RenderableProps<{headings: import("preact").ComponentChildren[], numbers?: number[],
 *   class?: string, label?: string}>} props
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
