import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK, RADIUS } from '@/theme/tokens';
import { Folded } from '@/ui/folded';
import { focusFallback, keepFocus } from '@/ui/keep-focus';

export const Column = styled('div')({ display: 'grid', gridTemplateColumns: '100%', gap: 16 });

/** Badges, or buttons, on as many lines as they need. */
export const Line = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 8,
});

export function CardsSkeleton({ height }: { height: number }): ReactNode {
  const { t } = useLanguage();
  return (
    <Column role="progressbar" aria-label={t('layout.loading')}>
      {[1, 2].map((key) => (
        <Skeleton key={key} variant="rounded" height={height} />
      ))}
    </Column>
  );
}

/** Around cards that go once they are dealt with, and would take the focus with them. */
export function WorkList({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box ref={keepFocus} {...focusFallback} tabIndex={-1} sx={{ outline: 'none' }}>
      {children}
    </Box>
  );
}

interface ItemCardProps {
  /** Above the title. */
  marks: ReactNode;
  title: ReactNode;
  heading?: 'h2' | 'h3';
  children: ReactNode;
}

export function ItemCard({ marks, title, heading = 'h2', children }: ItemCardProps): ReactNode {
  const id = useId();
  return (
    <Paper component="article" aria-labelledby={id} sx={{ p: { xs: 2, sm: 3 } }}>
      <Line>{marks}</Line>
      <Typography id={id} variant="h3" component={heading} sx={{ ...CLIPPED_INK, my: 1 }}>
        <bdi>{title}</bdi>
      </Typography>
      <Column>{children}</Column>
    </Paper>
  );
}

/** What someone wrote, as plain text with its line breaks. */
export function Written({ text, lines = 5 }: { text: string; lines?: number }): ReactNode {
  return (
    <Folded text={text} lines={lines}>
      <Typography dir="auto" sx={{ ...CLIPPED_INK, whiteSpace: 'pre-wrap' }}>
        {text}
      </Typography>
    </Folded>
  );
}

/** An error as the server met it, for passing on to whoever can mend it. */
export function ErrorText({ text }: { text: string }): ReactNode {
  return (
    <Box sx={{ px: 1.5, py: 1, borderRadius: RADIUS.control, bgcolor: 'action.hover' }}>
      <Folded text={text} lines={3}>
        <Typography variant="body2" sx={{ fontFamily: 'monospace', whiteSpace: 'pre-wrap' }}>
          {text}
        </Typography>
      </Folded>
    </Box>
  );
}
