import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { Photo } from '@/ui/photo';
import { InvitationFan } from './invitation-fan';
import type { Slide } from './slides';

const Stage = styled('div')(({ theme }) => ({
  position: 'relative',
  display: 'grid',
  gridTemplate: '"art" 13rem "words" 1fr / 100%',
  gap: 12,
  height: '100%',
  minHeight: '24rem',
  padding: '16px 24px 76px',
  overflow: 'hidden',
  borderRadius: RADIUS.feature,
  [theme.breakpoints.up('md')]: {
    gridTemplate: '"words art" 1fr / 1fr 1fr',
    padding: '32px 40px 32px 64px',
  },
  [theme.breakpoints.up('lg')]: { minHeight: '60vh' },
}));

function ground([glow, from, to]: Slide['colours']): string {
  return [
    `radial-gradient(60% 90% at var(--light), ${glow}, transparent)`,
    `linear-gradient(120deg, ${from}, ${to})`,
  ].join();
}

export function HeroSlide({ slide, first }: { slide: Slide; first: boolean }): ReactNode {
  const { t } = useLanguage();
  return (
    <Stage sx={{ '--light': { xs: '50% -25%', md: '82% 55%' }, background: ground(slide.colours) }}>
      <Box sx={{ position: 'relative', gridArea: 'art' }}>
        <InvitationFan slide={slide} eager={first} />
      </Box>
      {slide.photo && (
        <Box sx={{ position: 'absolute', inset: 0, filter: 'brightness(0.45)' }}>
          <Photo src={slide.photo} eager={first} />
        </Box>
      )}
      <Box
        sx={{
          position: 'relative',
          gridArea: 'words',
          alignSelf: { xs: 'end', md: 'center' },
          maxWidth: { sm: '80%', md: 'none' },
          pt: { md: 2 },
          pb: { md: 7 },
        }}
      >
        <Typography
          variant="h1"
          component="h2"
          sx={{
            fontSize: 'clamp(2rem, 4.9vw, 4.25rem)',
            fontWeight: 800,
            lineHeight: 1,
            textWrap: 'balance',
          }}
        >
          {t(`home.hero.${slide.name}.title`)}
        </Typography>
        <Typography
          sx={{
            maxWidth: '28rem',
            mt: { xs: 1.5, md: 2.5 },
            fontSize: { md: '1.1875rem' },
            lineHeight: 1.5,
          }}
        >
          {t(`home.hero.${slide.name}.text`)}
        </Typography>
        <Button
          component={Link}
          to={slide.to}
          size="large"
          endIcon={<ArrowRight size={18} />}
          sx={{
            mt: { xs: 2.5, md: 4 },
            color: 'common.black',
            bgcolor: 'common.white',
            '&:hover': { bgcolor: 'grey.200' },
          }}
        >
          {t(`home.hero.${slide.name}.action`)}
        </Button>
      </Box>
    </Stage>
  );
}
