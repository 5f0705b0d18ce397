import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { TARGET } from '@/theme/tokens';
import { LinkButton } from './link-button';

interface Props {
  title: string;
  /** Where the rest of it is. */
  more?: { label: string; to: string };
  children: ReactNode;
}

/** A part of a page under its heading, with no card around it. */
export function Titled({ title, more, children }: Props): ReactNode {
  return (
    <section>
      <Box
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', minHeight: TARGET, mb: 1 }}
      >
        <Typography variant="h3" component="h2" sx={{ flex: 'auto' }}>
          {title}
        </Typography>
        {more && (
          <LinkButton to={more.to} variant="text" size="small" sx={{ mx: -1, px: 1 }}>
            {more.label}
          </LinkButton>
        )}
      </Box>
      {children}
    </section>
  );
}
