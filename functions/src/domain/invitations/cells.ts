import { CsvError, parse, type Options } from 'csv-parse/sync';

function records(text: string, options: Options): string[][] | null {
  try {
    return parse(text, { record_delimiter: '\n', relax_column_count: true, ...options });
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** The cells of one line. A quote that is out of place is taken for text. */
export function cellsOf(line: string, delimiter: string | string[]): string[] {
  const [cells = []] =
    records(line, { delimiter, trim: true }) ??
    records(line, { delimiter, ltrim: true, relax_quotes: true }) ??
    records(line, { delimiter, quote: false }) ??
    [];
  return cells.map((cell) => cell.trim());
}

/** The cells of a row that runs over several lines, or null unless they are exactly one row. */
export function cellsOfLines(lines: string[], delimiter: string): string[] | null {
  const [cells, ...more] = records(lines.join('\n'), { delimiter, trim: true }) ?? [];
  return cells && more.length === 0 ? cells.map((cell) => cell.trim()) : null;
}
