import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { paths } from '@/lib/paths';
import { Emoji } from '@/ui/art/emoji';
import { Page } from '@/ui/page';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';
import { aboutWording } from '@/wording/about';
import { Story } from './story';

const { page, title, intro, mission, promisesTitle, promises, team } = aboutWording;

export function AboutView(): ReactNode {
  return (
    <Page width="medium">
      <PageTitle page={page} />
      <PageHeading title={title} intro={intro} />
      <Box sx={{ display: 'grid', gap: { xs: 6, md: 9 } }}>
        <Story {...mission} hue={60} emoji={['🏕️', '🎨', '🎲', '📚', '👟', '🍳', '✨']} />
        <section>
          <PageHeading level="h2" title={promisesTitle} />
          <Box sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2.5 }}>
            {promises.map((promise) => (
              <Paper key={promise.title} sx={{ p: 3 }}>
                <Emoji emoji={promise.emoji} size={56} />
                <Typography variant="h4" component="h3" sx={{ my: 1 }}>
                  {promise.title}
                </Typography>
                <Typography color="textSecondary">{promise.text}</Typography>
              </Paper>
            ))}
          </Box>
        </section>
        <Story {...team} hue={188} emoji={['💌', '🦊', '🐼', '🐸', '🐙', '💡', '✨']} flipped>
          <Button component={Link} to={paths.contact} variant="contained" sx={{ mt: 3 }}>
            {team.action}
          </Button>
        </Story>
      </Box>
    </Page>
  );
}
