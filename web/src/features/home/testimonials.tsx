import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { REDUCED_MOTION } from '@/theme/tokens';
import { homeWording } from '@/wording/home';
import { HomeSection } from './home-section';
import { TestimonialCard } from './testimonial-card';

const { title, intro, pause, play, entries } = homeWording.stories;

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
  const [paused, setPaused] = useState(false);
  // For those who ask for less motion, the strip stands still and is scrolled by hand.
  const still = useMediaQuery(REDUCED_MOTION);
  const cards = entries.map((entry) => <TestimonialCard key={entry.name} {...entry} />);
  return (
    <HomeSection
      title={title}
      intro={intro}
      action={
        !still && (
          <Button
            variant="outlined"
            startIcon={paused ? <Play size={16} /> : <Pause size={16} />}
            onClick={() => setPaused(!paused)}
          >
            {paused ? play : pause}
          </Button>
        )
      }
    >
      <Strip data-paused={paused} role="group" aria-label={title} tabIndex={still ? 0 : undefined}>
        <div>{cards}</div>
        <div aria-hidden>{cards}</div>
      </Strip>
    </HomeSection>
  );
}
