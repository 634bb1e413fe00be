/** One line of at most `maxLength` characters, plus an ellipsis. */
export function summarizeText(text: unknown, maxLength = 200): string {
  const line =
    typeof text === 'string'
      ? text
          .slice(0, 10 * maxLength)
          .replace(/\s+/g, ' ')
          .trim()
      : '';
  return line.length > maxLength ? `${line.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : line;
}
