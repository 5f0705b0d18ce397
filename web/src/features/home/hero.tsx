import 'swiper/css';
import { styled } from '@mui/material/styles';
import useMediaQuery from '@mui/material/useMediaQuery';
import { type ReactNode, useEffect, useState } from 'react';
import { Autoplay } from 'swiper/modules';
import { Swiper, type SwiperClass, SwiperSlide } from 'swiper/react';
import { useLanguage } from '@/locales/use-language';
import { RADIUS, REDUCED_MOTION } from '@/theme/tokens';
import { HeroControls } from './hero-controls';
import { HeroSlide } from './hero-slide';
import { SLIDES } from './slides';

const REST_MS = 2500;
const SLIDE_MS = 600;

const AUTOPLAY = {
  enabled: false,
  delay: SLIDE_MS + REST_MS,
  // With less motion there is no transition whose end it could wait for.
  waitForTransition: false,
  disableOnInteraction: false,
};

const Carousel = styled('section')({
  position: 'relative',
  color: '#fff',
  '.swiper': { borderRadius: RADIUS.feature },
  // Swiper's wrapper is content-box, which all inside it would inherit.
  '.swiper-slide': { height: 'auto', boxSizing: 'border-box' },
  '&& .Mui-focusVisible': { outlineColor: '#fff' },
});

export function Hero(): ReactNode {
  const { t } = useLanguage();
  const [swiper, setSwiper] = useState<SwiperClass>();
  const [current, setCurrent] = useState(0);
  const prefersStill = useMediaQuery(REDUCED_MOTION);
  const [chosePlaying, setChosePlaying] = useState<boolean>();
  const playing = chosePlaying ?? !prefersStill;
  // A slide that moved on would take the keyboard's focus with it.
  const [holdsFocus, setHoldsFocus] = useState(false);

  useEffect(() => {
    if (!swiper || swiper.destroyed) return;
    if (playing && !holdsFocus) swiper.autoplay.start();
    else swiper.autoplay.stop();
  }, [swiper, playing, holdsFocus]);

  return (
    <Carousel aria-roledescription={t('home.hero.kind')} aria-label={t('home.hero.label')}>
      <Swiper
        modules={[Autoplay]}
        autoplay={AUTOPLAY}
        loop
        centeredSlides
        spaceBetween={30}
        speed={prefersStill ? 0 : SLIDE_MS}
        onSwiper={setSwiper}
        onRealIndexChange={({ realIndex }) => setCurrent(realIndex)}
        onFocus={() => setHoldsFocus(true)}
        onBlur={() => setHoldsFocus(false)}
      >
        {SLIDES.map((slide, index) => (
          <SwiperSlide key={slide.name} inert={index !== current} aria-hidden={index !== current}>
            <HeroSlide slide={slide} first={index === 0} />
          </SwiperSlide>
        ))}
      </Swiper>
      <HeroControls
        swiper={swiper}
        current={current}
        playing={playing}
        onToggle={() => setChosePlaying(!playing)}
      />
    </Carousel>
  );
}
