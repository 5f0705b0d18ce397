import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { STORIES } from '@domain/language/message-lists';
import { useLanguage } from '@/locales/use-language';
import { REDUCED_MOTION } from '@/theme/tokens';
import { HomeSection } from './home-section';
import { TestimonialCard } from './testimonial-card';

const FACES = ['🦊', '🐼', '🐢', '🦉', '🐻', '🐨', '🐙', '🐸', '🐧', '🐱'] as const;

// Two equal runs slide left by the length of one, so the loop has no seam.
const Strip = styled('div')({
  display: 'flex',
  overflow: 'hidden',
  maskImage: 'linear-gradient(90deg, transparent, #000 4%, #000 96%, transparent)',
  '> div': { display: 'flex', gap: 20, paddingRight: 20, animation: 'drift 90s linear infinite' },
  '&:hover > div, &[data-paused="true"] > div': { animationPlayState: 'paused' },
  '@keyframes drift': { to: { translate: '-100%' } },
  [REDUCED_MOTION]: {
    overflowX: 'auto',
    maskImage: 'none',
    '> [aria-hidden]': { display: 'none' },
  },
});

export function Testimonials(): ReactNode {
  const { t } = useLanguage();
  const [paused, setPaused] = useState(false);
  // For those who ask for less motion, the strip stands still and is scrolled by hand.
  const still = useMediaQuery(REDUCED_MOTION);
  const cards = STORIES.map((story, index) => (
    <TestimonialCard
      key={story}
      name={t(`home.stories.entries.${story}.name`)}
      title={t(`home.stories.entries.${story}.title`)}
      testimonial={t(`home.stories.entries.${story}.testimonial`)}
      emoji={FACES[index % FACES.length] ?? FACES[0]}
    />
  ));
  return (
    <HomeSection
      title={t('home.stories.title')}
      intro={t('home.stories.intro')}
      action={
        !still && (
          <Button
            variant="outlined"
            startIcon={paused ? <Play size={16} /> : <Pause size={16} />}
            onClick={() => setPaused(!paused)}
          >
            {paused ? t('home.stories.play') : t('home.stories.pause')}
          </Button>
        )
      }
    >
      <Strip
        data-paused={paused}
        role="group"
        aria-label={t('home.stories.title')}
        tabIndex={still ? 0 : undefined}
      >
        <div>{cards}</div>
        <div aria-hidden>{cards}</div>
      </Strip>
    </HomeSection>
  );
}
