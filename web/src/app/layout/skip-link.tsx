import Button from '@mui/material/Button';
import type { MouseEvent, ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

/** What a layout's <main> needs for the skip link to land on it. */
export const skipTarget = { id: 'content', tabIndex: -1, style: { outline: 'none' } };

// Following the link would add a step to the history, which the router takes for a new page.
function skip(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(skipTarget.id)?.focus();
}

export function SkipLink(): ReactNode {
  const { t } = useLanguage();
  return (
    <Button
      href={`#${skipTarget.id}`}
      onClick={skip}
      variant="contained"
      sx={{ position: 'fixed', top: -80, left: 12, zIndex: 'tooltip', '&:focus': { top: 12 } }}
    >
      {t('layout.skipToContent')}
    </Button>
  );
}
