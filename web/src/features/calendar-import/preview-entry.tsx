import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { largestGroup } from '@domain/group-by';
import type { Language } from '@domain/language/language';
import { describeRhythm } from '@/entities/series/describe-rhythm';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { lineClamp } from '@/ui/line-clamp';
import type { Row } from './api/preview-calendar';
import { canImport } from './fill-in';
import { Facts, factsOf, whenOf, whereOf } from './row-facts';
import { TickLine, type Ticks } from './tick-line';

const SHOWN_AT_FIRST = 3;

interface Props {
  /** The dates of one series, or those of one name that are in none. */
  rows: Row[];
  ticks: Ticks;
}

/** What the dates of a series have in common, until one is moved or changed. */
function shapeOf(row: Row, language: Language): string {
  const moved = row.series && row.series.rhythmDate !== row.startDate;
  return JSON.stringify([
    row.groupName,
    row.time,
    row.durationMinutes,
    whereOf(row, language),
    moved,
  ]);
}

function Dates({
  rows,
  ticks,
  usual,
  shared,
}: Props & { usual: Row; shared: string[] }): ReactNode {
  const language = useLanguage();
  const [all, setAll] = useState(false);
  const said = [...shared, usual.groupName, whereOf(usual, language)];
  const dates = rows.map((row) => ({
    row,
    facts: [row.groupName, whereOf(row, language), ...factsOf(row, language)].filter(
      (fact) => !said.includes(fact),
    ),
  }));
  const leading = (rows.some(canImport) ? rows.filter(canImport) : rows).slice(0, SHOWN_AT_FIRST);
  // A date that differs from the rest is never folded away.
  const few = dates.filter(
    ({ row }) =>
      leading.includes(row) ||
      row.calledOff ||
      row.problem ||
      shapeOf(row, language) !== shapeOf(usual, language) ||
      row.notes.some((note) => !shared.includes(note)),
  );
  return (
    <>
      {(all ? dates : few).map(({ row, facts }) => (
        <TickLine
          key={row.key}
          rows={[row]}
          ticks={ticks}
          label={
            <Typography variant="body2" component="span">
              {whenOf(row, language)}
            </Typography>
          }
        >
          <Facts facts={facts} problem={row.problem} />
        </TickLine>
      ))}
      {few.length < rows.length && (
        <Button size="small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all
            ? language.t('calendarImport.fewer')
            : language.t('calendarImport.all', { count: rows.length })}
        </Button>
      )}
    </>
  );
}

export function PreviewEntry({ rows, ticks }: Props): ReactNode {
  const language = useLanguage();
  const [usual] = largestGroup(rows, (row) => shapeOf(row, language));
  if (!usual) return null;
  const { groupName, description, series } = usual;
  const single = rows.length === 1;
  const shared = factsOf(usual, language).filter((fact) =>
    rows.every((row) => factsOf(row, language).includes(fact)),
  );
  const label = (
    <>
      <Box component="bdi" sx={{ display: 'inline-block', mr: 1, fontWeight: 600 }}>
        {groupName || language.t('calendarImport.row.noName')}
      </Box>{' '}
      {series && (
        <Badge hue={HUES.info}>
          {describeRhythm(series.every, series.rhythmDate, language, series.last)}
        </Badge>
      )}
      {single && (
        <Typography variant="body2" component="span" sx={{ display: 'block' }}>
          {whenOf(usual, language)}
        </Typography>
      )}
    </>
  );
  return (
    <TickLine rows={rows} ticks={ticks} label={label}>
      <Facts
        facts={[whereOf(usual, language), ...shared]}
        problem={single ? usual.problem : undefined}
      />
      {description !== groupName && (
        <Typography variant="body2" color="textSecondary" dir="auto" sx={lineClamp(2)}>
          {description}
        </Typography>
      )}
      {!single && <Dates rows={rows} ticks={ticks} usual={usual} shared={shared} />}
    </TickLine>
  );
}
