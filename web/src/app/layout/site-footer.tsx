import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SITE } from '@domain/site';
import { LanguageSwitch } from '@/features/language/language-switch';
import { paths } from '@/lib/paths';
import { useHydrated } from '@/lib/use-hydrated';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, TARGET } from '@/theme/tokens';
import { pageColumn } from '@/ui/page';
import { SITE_LINKS } from './links';
import { Logo } from './logo';

const Links = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'grid',
  gridAutoFlow: 'column',
  gridTemplateRows: `repeat(3, ${TARGET}px)`,
  columnGap: 'clamp(16px, 6vw, 56px)',
  overflowWrap: 'normal',
  a: {
    alignContent: 'center',
    color: theme.vars.palette.text.secondary,
    textDecoration: 'none',
    '&:hover': { color: theme.vars.palette.text.primary, textDecoration: 'underline' },
  },
}));

/** Beside the copyright: among the other links it would start a column that no phone has room for. */
const ImprintLink = styled(Link)({ color: 'inherit', lineHeight: `${TARGET}px` });

export function SiteFooter(): ReactNode {
  const { t } = useLanguage();
  // A server's HTML may be kept past New Year.
  const year = useHydrated() ? new Date().getFullYear() : '';
  return (
    <Box component="footer" sx={{ borderTop: HAIRLINE, bgcolor: 'background.paper' }}>
      <Box
        sx={{
          ...pageColumn,
          display: 'flex',
          flexWrap: 'wrap',
          gap: '32px clamp(32px, 6vw, 96px)',
          py: { xs: 4, md: 6 },
        }}
      >
        <Box sx={{ flex: '1 1 20rem' }}>
          <Logo wraps />
          <Typography variant="body2" color="textSecondary" sx={{ mt: 1, maxWidth: '21rem' }}>
            {t('layout.footer.tagline')}
          </Typography>
          <LanguageSwitch />
        </Box>
        <nav aria-label={t('layout.footer.navigation')}>
          <Typography variant="h6" component="p" gutterBottom>
            {t('layout.footer.explore')}
          </Typography>
          <Links>
            {SITE_LINKS.map(({ to, label }) => (
              <Link key={to} to={to}>
                {t(label)}
              </Link>
            ))}
            <Link to={paths.privacy}>{t('layout.footer.privacy')}</Link>
          </Links>
        </nav>
        {SITE.socialLinks.length > 0 && (
          <div>
            <Typography variant="h6" component="p" gutterBottom>
              {t('layout.footer.follow')}
            </Typography>
            <Links>
              {SITE.socialLinks.map(({ name, url }) => (
                <a key={url} href={url} target="_blank" rel="noreferrer">
                  {name}
                </a>
              ))}
            </Links>
          </div>
        )}
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            columnGap: 2,
            width: '100%',
          }}
        >
          {t('layout.footer.copyright', { year, site: SITE.name })}
          {SITE.imprint && <ImprintLink to={paths.imprint}>{t('layout.imprint')}</ImprintLink>}
        </Typography>
      </Box>
    </Box>
  );
}
