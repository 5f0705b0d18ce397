import { phrase } from '../language/phrase';
import {
  addressesIn,
  bareAddress,
  furtherAddress,
  isAddress,
  noAddress,
  personAt,
  withoutAddresses,
  type Finding,
} from './addresses';
import { cellsOf } from './cells';
import { holdsName, isStatus } from './names';
import { withoutSplitAddresses } from './split-addresses';

/** What a header says of the rows below it. Columns are given by index, and -1 is none. */
export interface Table {
  delimiter: string;
  width: number;
  addresses: number[];
  name: number;
  first: number;
  last: number;
}

const WHOSE = '(?:(?:primary|home|work|personal|other|your|member|guest|attendee|contact) )?';
const heading = (words: string) => new RegExp(`^${WHOSE}(?:${words})$`);

const HEADINGS = {
  address: heading(
    '(?:adresse )?(?:e ?)?mails?(?: \\d)?(?: ?(?:address|addresses|adresse|value))?(?: \\d)?|courriel|correo(?: electronico)?',
  ),
  name: heading('(?:full ?|display ?)?names?|nom|nombre|naam'),
  member: heading('member'),
  first: heading('(?:first|given|fore) ?names?|first|vorname|prenom|voornaam'),
  last: heading(
    '(?:last|family|sur) ?names?|last|nachname|familienname|zuname|nom de famille|apellidos?|achternaam',
  ),
};

const DELIMITERS = ['\t', ';', ',', '|'];
const LONGEST_HEADER = 20_000;

function plainHeading(cell: string): string {
  return cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function tableWith(line: string, delimiter: string): Table {
  const headings = cellsOf(line, delimiter).map(plainHeading);
  const all = (wanted: RegExp) => headings.flatMap((one, at) => (wanted.test(one) ? [at] : []));
  const column = (wanted: RegExp) => all(wanted)[0] ?? -1;
  const names = {
    name: column(HEADINGS.name),
    first: column(HEADINGS.first),
    last: column(HEADINGS.last),
  };
  // Beside a column of names, it says whether they are one.
  if (!hasNames(names)) names.name = column(HEADINGS.member);
  const own = all(HEADINGS.address);
  // Such as a form's "What is your e-mail?". Beside a plain one, it would be someone else's.
  const addresses = own.length === 0 && hasNames(names) ? all(/\be? ?mail\b/) : own;
  return { delimiter, width: headings.length, addresses, ...names };
}

function hasNames({ name, first, last }: Pick<Table, 'name' | 'first' | 'last'>): boolean {
  return Math.max(name, first, last) >= 0;
}

/** Null unless the line is a header. Among rows, one heading alone may be just a cell's text. */
export function readHeader(line: string, amongRows: boolean): Table | null {
  if (line.includes('@') || line.length > LONGEST_HEADER) return null;
  const used = DELIMITERS.filter((delimiter) => line.includes(delimiter));
  const headers = (used.length > 0 ? used : [','])
    .map((delimiter) => tableWith(line, delimiter))
    .filter((table) => {
      const hasAddresses = table.addresses.length > 0;
      if (table.width === 1) return hasAddresses;
      return amongRows ? hasAddresses && hasNames(table) : hasAddresses || hasNames(table);
    });
  return headers.sort((one, other) => other.width - one.width)[0] ?? null;
}

function nameIn(cells: string[], table: Table): string {
  const [name = '', first = '', last = ''] = [table.name, table.first, table.last].map(
    (column) => cells[column],
  );
  if (table.first >= 0 && table.last >= 0) return name || `${first} ${last}`;
  if (table.first < 0 && table.last < 0) return isStatus(name) ? '' : name;
  // Beside only a first or a last name, "Name" may be the other half.
  return holdsName(name, first || last) ? name : `${first} ${name} ${last}`;
}

/** The addresses of a cell. One with a space or a comma in it stays whole, as its end would be a stranger's. */
function addressesOf(cell: string): string[] {
  const found = addressesIn(cell);
  const broken =
    found.length === 1 &&
    /^[^<([]*(?:\s|[^<([,;](?<!mailto)[,;:])[^<([]*@/i.test(cell.slice(0, 500));
  return broken ? [bareAddress(cell)] : found;
}

/** A row is one person, at the first address that is one. Its other addresses are pointed out. */
export function readRow(cells: string[], table: Table): Finding[] {
  const known = table.addresses.length > 0;
  const own = known ? table.addresses.map((column) => cells[column] ?? '') : cells;
  const candidates = [...new Set(own.flatMap(addressesOf))];
  const email = candidates.find(isAddress);
  const name = nameIn(cells, table).trim();
  const elsewhere = cells
    .filter((cell) => !own.includes(cell))
    .flatMap(addressesIn)
    .filter(isAddress);

  if (email) {
    const cell = own.find((one) => one.includes('<')) ?? '';
    const others = new Set([...candidates, ...elsewhere].filter((other) => other !== email));
    const person = personAt(email, name || withoutAddresses(cell).replace(/[<>]/g, ''));
    const checked = withoutSplitAddresses(
      own.find((one) => addressesIn(one).includes(email)) ?? '',
      [person],
    );
    return [...checked, ...[...others].map(furtherAddress)];
  }
  const misplaced = [...new Set(elsewhere)].map((other) => ({
    email: other,
    reason: phrase('invitations.skipped.otherColumn', { email: other }),
  }));
  const typed = candidates.length > 0 || !known ? candidates : own.slice(0, 1).filter(Boolean);
  const findings = [...typed.map((text) => personAt(bareAddress(text), '')), ...misplaced];
  return findings.length > 0 ? findings : [noAddress(name || cells.filter(Boolean).join(' '))];
}
