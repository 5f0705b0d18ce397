import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SITE } from '@domain/site';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Emoji } from '@/ui/art/emoji';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { Story } from './story';

const PROMISES = [
  { name: 'realTime', emoji: '🎟️' },
  { name: 'anywhere', emoji: '🌍' },
  { name: 'private', emoji: '🔒' },
] as const;

export function AboutView(): ReactNode {
  const { t } = useLanguage();
  return (
    <Page width="medium">
      <PageTitle page={t('about.page')} />
      <PageHeading title={t('about.title')} intro={t('about.intro', { site: SITE.name })} />
      <Box sx={{ display: 'grid', gap: { xs: 6, md: 9 } }}>
        <Story
          title={t('about.mission.title')}
          text={t('about.mission.text')}
          hue={60}
          emoji={['🏕️', '🎨', '🎲', '📚', '👟', '🍳', '✨']}
        />
        <section>
          <PageHeading level="h2" title={t('about.promisesTitle')} />
          <Box sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2.5 }}>
            {PROMISES.map(({ name, emoji }) => (
              <Paper key={name} sx={{ p: 3 }}>
                <Emoji emoji={emoji} size={56} />
                <Typography variant="h4" component="h3" sx={{ my: 1 }}>
                  {t(`about.promises.${name}.title`)}
                </Typography>
                <Typography color="textSecondary">{t(`about.promises.${name}.text`)}</Typography>
              </Paper>
            ))}
          </Box>
        </section>
        <Story
          title={t('about.team.title')}
          text={t('about.team.text', { site: SITE.name })}
          hue={188}
          emoji={['💌', '🦊', '🐼', '🐸', '🐙', '💡', '✨']}
          flipped
        >
          <Button component={Link} to={paths.contact} variant="contained" sx={{ mt: 3 }}>
            {t('about.team.action')}
          </Button>
        </Story>
      </Box>
    </Page>
  );
}
