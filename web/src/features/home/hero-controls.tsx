import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SwiperClass } from 'swiper/react';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { SLIDES } from './slides';

const Bar = styled('div')(({ theme }) => ({
  position: 'absolute',
  inset: 'auto 12px 16px',
  zIndex: 1,
  display: 'flex',
  [theme.breakpoints.up('md')]: { inset: 'auto auto 20px 48px' },
  button: { color: 'inherit', '&:hover': { backgroundColor: 'rgb(255 255 255 / 0.14)' } },
  '> :last-child': { marginLeft: 'auto' },
}));

const Dot = styled(IconButton)({
  '&::before': {
    content: '""',
    width: 8,
    height: 8,
    borderRadius: RADIUS.pill,
    backgroundColor: 'currentColor',
    opacity: 0.55,
    transition: 'scale 300ms, opacity 300ms',
  },
  '&[aria-current="true"]::before': { scale: '1.5', opacity: 1 },
});

interface HeroControlsProps {
  /** Undefined until the carousel has started in a browser. */
  swiper: SwiperClass | undefined;
  current: number;
  playing: boolean;
  onToggle: () => void;
}

export function HeroControls({ swiper, current, playing, onToggle }: HeroControlsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Bar>
      <IconButton aria-label={t('home.hero.previous')} onClick={() => swiper?.slidePrev()}>
        <ChevronLeft size={22} />
      </IconButton>
      {SLIDES.map(({ name }, index) => (
        <Dot
          key={name}
          aria-label={t('home.hero.goTo', { position: index + 1 })}
          aria-current={index === current}
          onClick={() => swiper?.slideToLoop(index)}
        />
      ))}
      <IconButton aria-label={t('home.hero.next')} onClick={() => swiper?.slideNext()}>
        <ChevronRight size={22} />
      </IconButton>
      <IconButton
        aria-label={playing ? t('home.hero.pause') : t('home.hero.play')}
        onClick={onToggle}
      >
        {playing ? <Pause size={18} /> : <Play size={18} />}
      </IconButton>
    </Bar>
  );
}
