import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { LOW_WINDOW_PX, RADIUS } from '@/theme/tokens';
import { Page } from '@/ui/page';

const COLUMN = { display: 'grid', gridTemplateColumns: '100%', gap: 3 };
const LOW_WINDOW = `@media (height < ${LOW_WINDOW_PX}px)`;

/** The cover and the people share this, so that neither column's rows depend on the other's. */
const LEFT = { md: '1 / 1 / 3' };

const GRID = {
  // Over the wash.
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: { xs: '100%', md: 'minmax(0, 5fr) minmax(0, 7fr)' },
  gridTemplateRows: { md: 'auto 1fr' },
  alignItems: 'start',
  rowGap: 3,
  columnGap: { md: 5, lg: 7 },
};

const COVER = {
  gridArea: LEFT,
  aspectRatio: { xs: '16 / 9', sm: '5 / 2', md: '1' },
  borderRadius: { xs: RADIUS.surface, md: RADIUS.feature },
  [LOW_WINDOW]: { width: '100%', maxHeight: '45svh' },
};

const PEOPLE = {
  ...COLUMN,
  gridArea: LEFT,
  gap: 2,
  // The cover is as high as the column is wide.
  '--cover-height': '100%',
  mt: { md: 'calc(var(--cover-height) + 24px)' },
  position: { md: 'sticky' },
  top: 116,
  [LOW_WINDOW]: { '--cover-height': '45svh', position: 'static' },
};

interface Props {
  wash?: ReactNode;
  cover: ReactNode;
  /** From the title to the booking. */
  children: ReactNode;
  /** Under the cover on a desktop. On a phone, after the booking, which they must never move. */
  people?: ReactNode;
  below?: ReactNode;
}

/** The shape of the group page, which its skeleton shares: a cover, and a column beside or below. */
export function GroupFrame({ wash, cover, children, people, below }: Props): ReactNode {
  return (
    <Box sx={{ position: 'relative' }}>
      {wash}
      <Page width="medium">
        <Box sx={GRID}>
          <Box sx={COVER}>{cover}</Box>
          <Box sx={COLUMN}>{children}</Box>
          <Box sx={PEOPLE}>{people}</Box>
          <Box sx={{ ...COLUMN, gap: 4, mt: 1 }}>{below}</Box>
        </Box>
      </Page>
    </Box>
  );
}
