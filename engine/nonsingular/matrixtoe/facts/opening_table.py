"""Made by `python -m pygame_web.tools.opening_table`, and read by `openings`. Do not edit."""

ENTRIES = """
1o 2k 55 78 ak fp ng pg vs 1by 1zg 210 27w 2np 3zw 45g 47g 49g 4c5 4d8 4ft 4lk 4ng 4pd 4rg 4t1 4vp 58a 59x 5bp
5xo 5zg 614 639 64s 67q 6k5 6l8 6nu 7w5 7y0 7zw 8c7 8e1 8fy 8m0 8n8 8ph 8s9 8tx 8vp 98e 99x 9bx 9xo 9zg a14
a45 a4x a7t ak5 am4 any bw5 by2 bzw g7g g9h gfw gi4 gk5 gng gp4 gvq gy4 h05 h3g h5k hbw hsc hu4 hw9 hzg i18
i7n i8l ia4 ic8 ifg ihh inp jkl jmg joc jrg jth jzw ke4 kfr kl1 kng kpo ks5 kty kvv l11 l2t l4r l6h l85 la4
lby lu0 lw8 lxo lzg m18 m43 m4x m7p m9o mba md5 me4 mfp mho mkc mm4 mnp nlh nne npa nqy nsl nud nwe nxx nzw
wfw wnw wqb wvq x19 x4s x6m xbw xu0 xwz xzg y1d y7n ybe yda ygl yid ynw zlh zng zpa zss zud zzw 1gng 1gp8 1gut
1hb0 1hjg 1hl8 1hqt 1ivg 1ix8 1j2t 1kp8 1kt1 1kvp 1la4 1lbp 1ll8 1lpv 1lrp 1m39 1mk5 1mxh 1n1x 1n3p 1n9o 1ng5
1nw5 1wvn 1x6d 1xbx 1xrn 1yd1 1z3w 1z91 1zng 1zp9 2xbw 2z3w 94lo 94ng 94p4 94qs 94ss 94uo 9579 9598 95ax 95xo
95zg 9610 962w 964s 966p 96jc 96l1 96mt 97vc 97x8 97yt 98r9 98t5 98vu 9985 99a2 99by 99xo 99zg 9a10 9a3d 9a51
9a7p 9aka 9alx 9anp 9bwe 9bxx 9bzw 9cgc 9ci4 9cjo 9cng 9cp4 9cup 9cwo 9cyd 9d05 9d3g 9d5k 9dbv 9dsc 9du4 9dvs
9dzg 9e18 9e6p 9e84 9ea4 9ec8 9efg 9ehh 9enp 9fkl 9fmg 9fo8 9frp 9fth 9fzp 9glo 9gng 9gp8 9gr0 9gss 9gut 9gwc
9gy4 9h0c 9h1o 9h3g 9h50 9h70 9h8s 9hb1 9hsc 9hu4 9hvw 9hxo 9i30 9i8c 9ia4 9ibo 9ido 9ij0 9jkc 9jm4 9jod 9jpo
9jv0 9kr5 9kt1 9kvr 9kxh 9kz7 9l16 9l20 9l3p 9l6d 9l8a 9l9x 9lbp 9ls8 9lu4 9lw5 9lxo 9m39 9m8k 9mad 9md1 9mdx
9mk5 9nln 9nn9 9np1 9nqt 9nw5 9oxn 9oyd 9p11 9p2t 9p3s 9p6j 9p85 9pa2 9pby 9ps4 9pu4 9pw4 9pxk 9pzg 9q1d 9q3h
9q4s 9q7x 9q8l 9qah 9qd6 9qe0 9qf8 9qid 9qka 9ql1 9qnp 9rlh 9rne 9rpa 9rqy 9rsl 9rud 9rwe 9rxx 9rzw 9slk 9sng
9spd 9srg 9sss 9svp 9syh 9t0z 9t20 9t3p 9t6d 9t7c 9t91 9tbp 9ts8 9tu4 9tw1 9txg 9u39 9u8s 9ua4 9ud1 9udx 9uj9
9vko 9vmd 9vp1 9vpx 9vv9 9wrd 9wt1 9wvp 9x1a 9x2z 9x4l 9x6d 9x8e 9x9x 9xbx 9xsc 9xu4 9xw5 9xxg 9y39 9y9n 9yad
9yd1 9ydx 9yk5 9zlk 9zn9 9zp1 9zqt 9zw5 aclo acng acp8 acqw acss acut ad7g ad91 adat adho adjg adl8 admw ados
adqc adxo ae30 aej9 aeto aevg aex8 aezg af11 af31 af9o aff9 afvg agr0 ah70 ahn0 aito aiz0 akr9 al85 aln5 amtx
an05 aoss aout ap24 ap3p ap6d ap8b ap91 apbr apnd apos apqt apxo aq30 aq8p aqad aqd1 aqdx aqj9 aqvp aqyd aqzd
ar11 ar3p ar4o ar6d ar91 ar9x arf9 arlm arn9 arp1 arqt arw5 at79 auz9 avkl ax85 az05 azlh bp8c bp9x bpbw bpxx
bq39 bqk5 br0e br1x br3p brat brg5 brwd i985 i9a2 i9bu i9xo i9zg ia10 ia4a ia5x ia7p iake ialx ianp ibwa ibxx
ibzp ih1o ih3g ih5h ih8b ih9x ihbp ihsc ihu4 ihw5 ihxo ii39 ii8p iiad iic5 iidg iij9 ijlq ijn9 ijp1 ijpx ijw5
il82 il9x ilbp ilss ilud ilw5 ilxo im45 im9k imb9 imd1 imdx imk5 inlm inn9 inp1 inqt inw5 ioxn iozb ip11 ip4j
ip6e ipbu ipsl ipu0 ipwz ipzg iq1d iq7p iq9j iqb7 iqda iqgj iqid iqnp irlh irni irp6 irsl irud irzp it2r it4n
it6d it8e it9x itbp itso itu4 itx1 itxg iu39 iu9l iub9 iud1 iuet iuk5 ivlq ivn9 ivp1 ivqt ivwd ix8a ix9x ixbp
ixss ixud ixx1 ixxg iy45 iy9q iyb9 iyd9 iyet iyk5 izln izn9 izp1 izr1 izw5 jclo jcng jcp8 jcrd jct1 jcut jd8c
jd9x jdbp jdho jdjg jdl8 jdnc jdp1 jdqt jdxo je2s jek5 jeto jevg jexh jezd jf11 jf2t jf9o jff9 jfw5 jgr0 jh79
jhn9 jito jiz9 jks5 jl85 jlo5 jmtx jn05 jot1 jovp jp2x jp4l jp6d jp83 jp9v jpbp jpob jpp1 jprp jpxo jq39 jq9f
jqb7 jqd1 jqet jqk5 jqwl jqyd jr0a jr1x jr3p jr5n jr6d jr91 jrav jrg5 jrle jrn9 jrp1 jrqt jrw5 jt87 jv05 jvlh
jx85 jz05 jzlh kp89 kpa4 kpbp kpxx kq47 kqk5 kr0a kr1x kr3p krat krg5 krw5 10hsc 10i8c 10jkc 10lsc 10m8l 10nkl
10xsc 10y8l 10zlo 114lo 114r0 11570 115e4 115fw 115ho 115n0 116q4 116rw 116to 116z0 118r9 1191g 11985 119g5
119n9 119sc 11a8l 11aqd 11as5 11atg 11az9 11b4l 11bkl 12570 1268c 126q4 126s5 126to 126z9 1274c 127kc 12985
129sc 12a8l 12at1 12b05 12b4l 12blh 1528l 15344 153kl 183lo 19m9o 19nlh 19u9o 19vlj 19y9h 19zlh 1a981 1a9g5
1a9o5 1aar9 1aat1 1aaut 1ab05 1aoz7 1ap11 1aq9h 1aqt1 1aqut 1ar05 1ar5h 1arlh 1b985 1ba9h 1bat1 1baut 1bb05
1bb5h 1bblh 1betx 1bf01 1br05 1br5d 1brlh 1h3lo 20zlf 22981 22at1 22b05 ki5xo ki630 ki6j0 ki7v0 kia2s kiak5
kibw5 kidsc kidu4 kidvw kidxo kie30 kie8c kiea4 kiec5 kiedo kiej9 kifks kifmd kifod kifpx kifvg kii8c kijkc
kim8l kinlp kips8 kipu4 kipw1 kipxg kiq2s kiq8p kiqa4 kiqd1 kiqdx kiqj9 kirkp kirmd kirp3 kirpx kirv9 kiu84
kivk4 kiy9j kizlh kjdho kjdn0 kjeto kjez9 kjpn0 kjq8l kjqz9 kjr4l kjrkl kkr05 krak5 krbwd kre8p kread kred1
kredg krek5 krfln krfn9 krfp1 krfpx krfw5 krjkl krnlh krq9n krqad krqd1 krqet krqk5 krrlm krrn9 krrp1 krrqt
krrw5 krvlh krzlh ksdho ksdn9 kseto ksez9 kspo7 ksq9h ksr07 ksr4l ksrlh ktr05 l0jkc l0nkl l0zlh l11cc l11e4
l11fs l11jg l11l8 l11qt l12oc l12q4 l12s8 l12vg l12xh l132t l15ho l15n0 l15sc l168c l16oc l16q4 l16rw l16to
l16z0 l174c l17kc l19n9 l1a8l l1aop l1aqd l1as5 l1atx l1b05 l1b4l l1bkl l1ioc l1mo4 l1yph l22ol l22qg l22s8
l22v8 l22xh l233p l234o l236d l2385 l23ks l23md l23o5 l25sc l268c l26qd l26s5 l26tg l26z9 l274l l27kl l2a8l
l2at1 l2b05 l2b4l l2blh l41sc l428c l43kc l5344 l53kl l83lo l9rkl laeoc laqoc lb2oc lb2q4 lb2s5 lb2to lb2z0
lb34c lb3kc lirlh ljqpj lk2pn lk2r9 lk2t1 lk2tx lk305 lk35h lk3lh lrrlm lrrn9 lrrp1 lrrqt lrrw5 lrvlh lrzlh
lseqd lses5 lsf44 lsfkl lsqt1 lsrlh lt2pj lt2rf lt2sz lt2uz lt2vp lt2yd lt30e lt31x lt33p lt3at lt3g5 lt3wd
lt5sl lt68l lt6qd lt6t3 lt6tx lt705 lt75h lt7lh lta9h ltat1 ltaut ltb05 ltb5f ltblh ltf5j ltflh ltrlh lv1sc
lv284 lv3kl lw35h lw3lh lz3lo 150bw5 150rlm 150rn9 150rp1 150rqt 150rw5 151r5h 151rlh 152r05 15k2tx 15k305
15t305 1622pf 1622r7 1622sz 1622wj 1622yd 16233p 1626ur 162705 16275f 1627lh 162b05 162blh 1641sc 16428l
1643lh 16535f 1653lf 1683lf
"""
