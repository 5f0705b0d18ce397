import IconButton from '@mui/material/IconButton';
import { useColorScheme } from '@mui/material/styles';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHydrated } from '@/lib/use-hydrated';
import { useLanguage } from '@/locales/use-language';

export function ThemeToggle(): ReactNode {
  const { t } = useLanguage();
  const { mode, setMode } = useColorScheme();
  const other = useHydrated() && mode === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      aria-label={t(`layout.switchTheme.${other}`)}
      onClick={() => setMode(other)}
      // CSS picks the icon, so that it is right in a server's HTML, before the mode is known.
      sx={{
        '[data-theme="dark"] & .lucide-moon, [data-theme="light"] & .lucide-sun': {
          display: 'none',
        },
      }}
    >
      <Moon size={20} />
      <Sun size={20} />
    </IconButton>
  );
}
