import { stringify } from 'csv-stringify/sync';

/**
 * A spreadsheet runs "=2+3", and reads "007", "May 5" or "TRUE" as something else. After a tab,
 * which does not show as an apostrophe would, it takes each for text.
 */
export function asText(name: string): string {
  return /^[^\p{L}]|\d|^(true|false)$/iu.test(name) ? `\t${name}` : name;
}

export function csvFile(rows: (string | number)[][]): string {
  // Without the byte order mark Excel does not read it as UTF-8.
  return stringify(rows, {
    bom: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
