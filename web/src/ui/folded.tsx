import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

const CHARACTERS_A_LINE = 64;

interface Props {
  /** The words that `children` show. */
  text: string;
  lines: number;
  children: ReactNode;
}

/** Shows only the first lines of a long text, until the reader asks for more. */
export function Folded({ text, lines, children }: Props): ReactNode {
  const { t } = useLanguage();
  const [unfolded, setUnfolded] = useState(false);
  const long = text.length > lines * CHARACTERS_A_LINE || text.split('\n').length > lines;
  const folded = {
    maxHeight: `${lines * 1.6}rem`,
    overflow: 'hidden',
    maskImage: 'linear-gradient(#000 60%, transparent)',
  };
  return (
    <div>
      <Box
        sx={long && !unfolded ? folded : undefined}
        // A link that the keyboard reaches must be in sight.
        onFocus={({ target }) => target.matches(':focus-visible') && setUnfolded(true)}
      >
        {children}
      </Box>
      {long && (
        <Button
          size="small"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          sx={{ ml: -1, px: 1 }}
        >
          {t(unfolded ? 'layout.readLess' : 'layout.readMore')}
        </Button>
      )}
    </div>
  );
}
