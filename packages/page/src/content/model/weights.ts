// Written by packages/page/training/fit-content.ts.
// Fitted on WCXB (Foley, 2026; CC BY 4.0); the package’s README has the method.

export const NAMES: string = `<footer>=-4.57 <aside>=-3.6 <nav>=-3.2 modal=-2.88 author=-2.78 related=-2.76 disclaimer=-2.54 popup=-2.52 footer=-2.25
cookie=-2.03 bar=-2 complementary=-1.96 navbar=-1.87 popover=-1.85 floating=-1.83 divider=-1.82 <a>=-1.81
navigation=-1.73 comments=-1.73 signature=-1.67 links=-1.65 dropdown=-1.65 clamp=-1.63 <figcaption>=-1.6 meta=-1.57
code=-1.57 buy=-1.55 gf=-1.54 breadcrumbs=-1.49 cta=-1.49 legal=-1.49 kw=-1.49 copyright=-1.48 notice=-1.48 agent=-1.47
btn=-1.43 classic=-1.4 sections=-1.4 privacy=-1.39 bio=-1.38 pd=-1.35 ep=-1.35 ref=-1.35 <button>=-1.34
textwidget=-1.34 st=-1.34 gdpr=-1.34 sidebar=-1.33 button=-1.32 signup=-1.32 <label>=-1.32 multi=-1.32 submenu=-1.31
dialog=-1.31 line=-1.31 gform=-1.31 alert=-1.3 shortcode=-1.29 consent=-1.27 pt=-1.27 newsletter=-1.27 df=-1.26
header=-1.25 sw=-1.25 push=-1.24 comment=-1.23 justified=-1.23 pairs=-1.23 breadcrumb=-1.22 pagination=-1.22
questions=-1.22 reviews=-1.21 copy=-1.2 authors=-1.2 banner=-1.19 presentation=-1.18 contentinfo=-1.18 final=-1.18
popmake=-1.17 pum=-1.16 hidden=-1.15 invisible=-1.15 condition=-1.15 rq=-1.15 categories=-1.14 gallery=-1.14
caption=-1.13 faqs=-1.13 extras=-1.13 ee=-1.12 trending=-1.12 sans=-1.11 between=-1.11 language=-1.11 contact=-1.11
map=-1.11 menu=-1.1 gray=-1.1 <h1>=-1.08 cart=-1.08 shopify=-1.07 <time>=-1.06 tags=-1.06 fit=-1.05 rb=-1.05
warning=-1.05 tool=-1.05 <figure>=-1.03 partners=-1.03 ta=-1.03 nocontent=-1.03 <form>=-1.02 ot=-1.02 english=-1.02
checkbox=-1.02 placement=-1.02 subscribe=-1.01 jt=-1.01 attachment=-1.01 be=-1 promo=-1 three=-1 wa=-1 latest=-1
gradient=-1 sources=-0.99 dynamic=-0.98 project=-0.97 learn=-0.97 model=-0.97 dw=-0.97 with=-0.96 xs=-0.96
tagline=-0.96 bef=-0.96 review=-0.95 mode=-0.94 job=-0.94 social=-0.93 share=-0.93 well=-0.93 ghost=-0.93
contrast=-0.92 visible=-0.92 subnav=-0.91 figure=-0.91 transform=-0.91 mobile=-0.9 stretch=-0.9 mini=-0.9
announcement=-0.9 sdk=-0.89 db=-0.89 visual=-0.89 bu=-0.88 report=-0.88 preferences=-0.88 user=-0.87 models=-0.87
if=-0.87 fields=-0.87 variable=-0.87 switch=-0.87 iconic=-0.87 workflow=-0.87 marketing=-0.86 depth=-0.86 inside=-0.86
tertiary=-0.86 mq=-0.86 odd=-0.85 div=-0.85 topics=-0.85 di=-0.84 subscription=-0.84 law=-0.84 query=-0.84 flyout=-0.84
reset=-0.84 on=-0.83 embed=-0.83 form=-0.83 badge=-0.83 recommended=-0.83 whats=-0.83 menubar=-0.82 insights=-0.82
muted=-0.82 dn=-0.81 trust=-0.81 ov=-0.81 rss=-0.81 refresh=-0.81 <header>=-0.8 pg=-0.8 additional=-0.79 chat=-0.79
ku=-0.79 wm=-0.79 align=-0.78 bottom=-0.78 offset=-0.78 ht=-0.78 service=-0.78 credit=-0.78 init=-0.78 hq=-0.78
login=-0.77 skin=-0.77 access=-0.77 buttons=-0.76 count=-0.76 selector=-0.76 <address>=-0.76 four=-0.76
information=-0.76 img=-0.76 footnote=-0.76 og=-0.76 references=-0.76 below=-0.75 mk=-0.75 yg=-0.75 promotion=-0.75
image=-0.74 tip=-0.74 external=-0.74 file=-0.74 minor=-0.74 hide=-0.73 policy=-0.73 jy=-0.73 even=-0.73 sp=-0.73
cybersecurity=-0.73 excerpt=-0.72 ij=-0.72 thread=-0.72 podcast=-0.72 tooltip=-0.72 inverted=-0.72 payments=-0.72
commenting=-0.72 dj=-0.72 offcanvas=-0.72 pa=-0.72 prompt=-0.72 published=-0.71 pre=-0.71 dr=-0.71 youtube=-0.71
woocommerce=-0.71 head=-0.71 back=-0.71 vq=-0.71 repeat=-0.71 ws=-0.71 second=-0.7 nowrap=-0.7 welcome=-0.7 note=-0.7
twitter=-0.7 vs=-0.7 paper=-0.7 logo=-0.69 email=-0.69 wu=-0.69 citation=-0.69 pattern=-0.69 input=-0.68 actions=-0.68
js=-0.68 prev=-0.68 reduce=-0.68 disclosure=-0.68 watch=-0.68 views=-0.68 toolbar=-0.68 action=-0.67 pointer=-0.67
expand=-0.67 account=-0.67 archive=-0.67 third=-0.67 relaxed=-0.67 gn=-0.67 inline=-0.66 work=-0.66 qc=-0.66 tb=-0.66
qv=-0.66 browser=-0.66 shipping=-0.66 education=-0.65 individual=-0.65 carousel=-0.65 from=-0.65 stars=-0.65
hover=-0.64 hr=-0.64 aligncenter=-0.64 widgets=-0.64 af=-0.64 zi=-0.64 dh=-0.64 mt=-0.63 stacked=-0.63 terms=-0.63
dom=-0.63 install=-0.63 avatar=-0.62 slide=-0.62 er=-0.62 ma=-0.62 cb=-0.62 upper=-0.62 unstyled=-0.62 plus=-0.62
apple=-0.62 bash=-0.62 surface=-0.61 like=-0.61 lc=-0.61 cae=-0.61 ev=-0.61 fix=-0.61 live=-0.61 show=-0.6
articles=-0.6 byline=-0.6 ld=-0.6 pop=-0.6 ja=-0.6 settings=-0.59 end=-0.59 ctas=-0.59 lo=-0.59 pe=-0.59 ai=-0.59
popular=-0.59 network=-0.59 sharing=-0.59 disabled=-0.59 usa=-0.59 zy=-0.59 filter=-0.59 metadata=-0.58 price=-0.58
url=-0.58 static=-0.58 likes=-0.58 sqs=-0.58 editable=-0.58 chart=-0.58 guest=-0.57 secondary=-0.57 cover=-0.57
badges=-0.57 zx=-0.57 expert=-0.57 xb=-0.57 cy=-0.57 scale=-0.56 of=-0.56 jk=-0.56 fu=-0.56 success=-0.56 recent=-0.56
jx=-0.56 find=-0.56 important=-0.56 other=-0.56 crumbs=-0.56 via=-0.56 print=-0.55 or=-0.55 error=-0.55 entries=-0.55
download=-0.55 tex=-0.55 bag=-0.55 uf=-0.54 sf=-0.54 set=-0.54 load=-0.54 onetrust=-0.54 optin=-0.54 gov=-0.54
teaser=-0.54 counter=-0.53 feedback=-0.53 states=-0.53 us=-0.53 fq=-0.53 uz=-0.53 mp=-0.53 register=-0.53 fine=-0.53
asset=-0.53 desktop=-0.52 link=-0.52 brands=-0.52 scrollable=-0.52 ajax=-0.52 val=-0.52 th=-0.52 care=-0.52
spacer=-0.52 prod=-0.52 bh=-0.52 ctrl=-0.52 tabpanel=-0.52 custom=-0.51 hero=-0.51 cg=-0.51 <small>=-0.51 changes=-0.51
ru=-0.51 nuxt=-0.51 spec=-0.51 tab=-0.5 ib=-0.5 scrollbar=-0.5 currency=-0.5 ly=-0.5 dfc=-0.5 center=-0.49 region=-0.49
table=-0.49 horizontal=-0.49 ga=-0.49 address=-0.49 scope=-0.49 sd=-0.49 instagram=-0.49 <dialog>=-0.49 danger=-0.49
select=-0.48 ms=-0.48 travel=-0.48 owl=-0.48 zn=-0.48 nx=-0.48 contacts=-0.48 filters=-0.48 sides=-0.47
transition=-0.47 context=-0.47 component=-0.47 wide=-0.47 foot=-0.47 plan=-0.47 dp=-0.47 qj=-0.47 wishlist=-0.47
location=-0.46 bn=-0.46 classes=-0.46 elements=-0.46 yb=-0.46 initialized=-0.46 ow=-0.46 attributes=-0.46
ellipsis=-0.45 as=-0.45 ec=-0.45 <i>=-0.45 guidance=-0.45 jm=-0.45 player=-0.45 ug=-0.45 smart=-0.45 italic=-0.45
pages=-0.44 soft=-0.44 intelligence=-0.44 gy=-0.44 ub=-0.44 brand=-0.44 read=-0.44 offers=-0.44 legacy=-0.44
compare=-0.44 hj=-0.44 camera=-0.44 submission=-0.44 demo=-0.44 preference=-0.44 <cite>=-0.44 translate=-0.44 cli=-0.44
coffee=-0.44 variations=-0.44 area=-0.43 embedded=-0.43 can=-0.43 website=-0.43 our=-0.43 close=-0.43 not=-0.43
space=-0.43 expandable=-0.43 ps=-0.43 fx=-0.43 hot=-0.43 ri=-0.43 helper=-0.43 swatch=-0.43 editor=-0.42 posts=-0.42
fixed=-0.42 light=-0.42 updated=-0.42 rating=-0.42 need=-0.42 kj=-0.42 boc=-0.42 offer=-0.42 float=-0.42 lazyload=-0.42
wc=-0.42 opt=-0.42 messages=-0.42 listitem=-0.41 taxonomy=-0.41 tag=-0.41 call=-0.41 plans=-0.41 ui=-0.41 po=-0.41
notices=-0.41 flag=-0.41 utility=-0.4 alt=-0.4 notes=-0.4 interaction=-0.4 arrow=-0.4 cont=-0.4 eg=-0.4 serif=-0.4
book=-0.4 bookmark=-0.4 valign=-0.4 lw=-0.4 statistic=-0.4 current=-0.39 quote=-0.39 leading=-0.39 event=-0.39 ab=-0.39
simple=-0.39 industry=-0.39 cite=-0.39 features=-0.39 <noscript>=-0.39 official=-0.39 jetpack=-0.39 ele=-0.39 run=-0.39
opposite=-0.39 reverse=-0.38 baseline=-0.38 outside=-0.38 inherit=-0.38 lower=-0.38 done=-0.38 add=-0.38 manage=-0.38
expanded=-0.38 united=-0.38 rz=-0.38 business=-0.37 fa=-0.37 icons=-0.37 blocks=-0.37 study=-0.37 team=-0.37 yt=-0.37
attribution=-0.37 class=-0.37 dq=-0.37 oi=-0.37 bg=-0.36 previous=-0.36 wh=-0.36 undefined=-0.36 os=-0.36
typography=-0.36 qp=-0.36 required=-0.35 card=-0.35 words=-0.35 yu=-0.35 <fieldset>=-0.35 member=-0.35 statistics=-0.35
government=-0.35 bb=-0.34 justify=-0.34 products=-0.34 za=-0.34 vc=-0.34 at=-0.34 hdr=-0.34 ge=-0.34 subheading=-0.34
positive=-0.34 picker=-0.34 pk=-0.34 info=-0.33 font=-0.33 toc=-0.33 accent=-0.33 frame=-0.33 lists=-0.33 steps=-0.33
prices=-0.33 flex=-0.32 al=-0.32 resources=-0.32 gift=-0.32 variant=-0.32 spotlight=-0.32 progress=-0.32 pi=-0.32
easy=-0.32 jg=-0.32 answers=-0.32 builder=-0.31 nav=-0.31 swiper=-0.31 food=-0.31 mb=-0.31 submit=-0.31 wo=-0.31
com=-0.31 gw=-0.31 pos=-0.31 desk=-0.31 topbar=-0.31 mm=-0.31 partner=-0.31 nw=-0.31 <center>=-0.31 fallback=-0.31
bl=-0.31 thumb=-0.31 gaming=-0.31 square=-0.3 normal=-0.3 dt=-0.3 help=-0.3 ac=-0.3 get=-0.3 validation=-0.3
programs=-0.3 megamenu=-0.3 am=-0.3 score=-0.3 cq=-0.3 affiliate=-0.3 time=-0.29 math=-0.29 profile=-0.29 sign=-0.29
search=-0.29 ea=-0.29 projects=-0.29 visually=-0.29 have=-0.29 advertising=-0.29 ease=-0.29 xsmall=-0.29 km=-0.29
ah=-0.29 portal=-0.29 gu=-0.29 lq=-0.29 shadow=-0.28 top=-0.28 sm=-0.28 after=-0.28 fg=-0.28 key=-0.28 sec=-0.28
quantity=-0.28 sect=-0.28 sublabel=-0.28 txt=-0.28 create=-0.28 pull=-0.28 ko=-0.28 sharedaddy=-0.28 kp=-0.28
widgettitle=-0.28 person=-0.28 sell=-0.28 public=-0.28 <code>=-0.28 date=-0.27 cc=-0.27 mob=-0.27 rounded=-0.27
gutter=-0.27 pub=-0.27 formatted=-0.27 dg=-0.27 bot=-0.27 good=-0.27 directory=-0.27 sort=-0.27 series=-0.27 ship=-0.27
xn=-0.27 wrap=-0.26 colophon=-0.26 duration=-0.26 kg=-0.26 uh=-0.26 id=-0.26 gc=-0.26 headline=-0.26 bfc=-0.26
framework=-0.26 radio=-0.26 gt=-0.26 universal=-0.26 insurance=-0.26 kx=-0.26 threads=-0.26 jv=-0.26 agents=-0.26
container=-0.25 responsive=-0.25 uc=-0.25 lp=-0.25 ip=-0.25 ce=-0.25 courses=-0.25 btm=-0.25 premium=-0.25
credits=-0.25 question=-0.25 ih=-0.25 exclusive=-0.25 alignwide=-0.25 returns=-0.25 build=-0.25 extended=-0.25
star=-0.25 scroller=-0.25 discount=-0.25 toggle=-0.24 core=-0.24 see=-0.24 li=-0.24 xt=-0.24 zone=-0.24 slate=-0.24
filled=-0.24 hn=-0.24 sa=-0.24 know=-0.24 dx=-0.24 ia=-0.24 commentform=-0.23 el=-0.23 snap=-0.23 over=-0.23 flat=-0.23
hx=-0.23 rg=-0.23 colors=-0.23 ft=-0.23 rel=-0.23 comparison=-0.23 customers=-0.23 remove=-0.23 stretched=-0.23
version=-0.23 navy=-0.23 object=-0.22 yes=-0.22 combobox=-0.22 fn=-0.22 vcard=-0.22 app=-0.22 respond=-0.22
template=-0.22 panels=-0.22 dbc=-0.22 wg=-0.22 ir=-0.22 balance=-0.22 configuration=-0.22 rewards=-0.22 global=-0.21
overlay=-0.21 controls=-0.21 fo=-0.21 ig=-0.21 <details>=-0.21 gfield=-0.21 textarea=-0.21 policies=-0.21 sv=-0.21
parts=-0.21 me=-0.2 margin=-0.2 xf=-0.2 pp=-0.2 languages=-0.2 fi=-0.2 explore=-0.2 yui=-0.2 role=-0.2 td=-0.2 try=-0.2
registration=-0.2 eyebrow=-0.2 bm=-0.2 ar=-0.2 powered=-0.2 hours=-0.2 jz=-0.2 ring=-0.2 suggested=-0.2 storage=-0.2
xq=-0.2 validate=-0.19 tablet=-0.19 auth=-0.19 width=-0.19 branding=-0.19 part=-0.19 red=-0.19 local=-0.19
callout=-0.19 risk=-0.19 experts=-0.19 subhead=-0.19 ux=-0.19 update=-0.19 vote=-0.19 zoom=-0.19 lr=-0.19 config=-0.19
row=-0.18 element=-0.18 small=-0.18 technology=-0.18 xe=-0.18 bv=-0.18 xc=-0.18 collection=-0.18 qk=-0.18 ha=-0.18
robots=-0.18 discover=-0.18 internal=-0.18 office=-0.18 cross=-0.18 right=-0.17 finance=-0.17 bo=-0.17 lead=-0.17
ho=-0.17 cookies=-0.17 btns=-0.17 provider=-0.17 entity=-0.17 mission=-0.17 lu=-0.17 bt=-0.17 rh=-0.17 aj=-0.17
vy=-0.17 oa=-0.17 lm=-0.17 checkout=-0.17 sh=-0.17 flow=-0.16 underline=-0.16 less=-0.16 ef=-0.16 res=-0.16
facebook=-0.16 owner=-0.16 continue=-0.16 orange=-0.16 complete=-0.16 vu=-0.16 without=-0.16 specs=-0.16 cnt=-0.16
border=-0.15 overline=-0.15 box=-0.15 fj=-0.15 gold=-0.15 view=-0.15 chrome=-0.15 testimonial=-0.15 shape=-0.15
summary=-0.15 values=-0.15 fdd=-0.15 history=-0.15 datetime=-0.15 cde=-0.15 staff=-0.15 um=-0.15 hfeed=-0.14
linkedin=-0.14 in=-0.14 none=-0.14 auto=-0.14 join=-0.14 mr=-0.14 <strong>=-0.14 sustainability=-0.14 animated=-0.14
strip=-0.14 node=-0.14 pref=-0.14 security=-0.14 tw=-0.14 suggestions=-0.14 payment=-0.14 schedule=-0.14 session=-0.14
kit=-0.14 discovery=-0.14 files=-0.14 status=-0.13 low=-0.13 mx=-0.13 vh=-0.13 reactions=-0.13 lv=-0.13 qx=-0.13
ap=-0.13 accept=-0.13 off=-0.13 all=-0.13 college=-0.13 city=-0.13 rem=-0.13 uppercase=-0.13 hamburger=-0.13 qo=-0.13
today=-0.13 vx=-0.13 gb=-0.13 capitalize=-0.13 sidenav=-0.13 reader=-0.13 masthead=-0.12 above=-0.12 <thead>=-0.12
pill=-0.12 career=-0.12 ss=-0.12 le=-0.12 talk=-0.12 visibility=-0.12 guides=-0.12 board=-0.12 prefix=-0.12 abf=-0.12
common=-0.12 switcher=-0.12 ax=-0.12 gravity=-0.12 cz=-0.12 nested=-0.12 yw=-0.12 showagain=-0.12 faded=-0.12
device=-0.12 loader=-0.12 publish=-0.11 widget=-0.11 password=-0.11 pm=-0.11 kc=-0.11 fz=-0.11 fp=-0.11 panel=-0.11
cv=-0.11 bf=-0.11 click=-0.11 mv=-0.11 bullet=-0.11 online=-0.11 tf=-0.11 so=-0.11 reference=-0.11 spinner=-0.11
again=-0.11 hu=-0.11 double=-0.11 unit=-0.11 donate=-0.11 site=-0.1 list=-0.1 display=-0.1 te=-0.1 qs=-0.1 types=-0.1
pills=-0.1 ln=-0.1 bdd=-0.1 signin=-0.1 topic=-0.1 pv=-0.1 crumb=-0.1 play=-0.1 aff=-0.1 svg=-0.1 split=-0.1
swatches=-0.1 hentry=-0.09 <th>=-0.09 planning=-0.09 he=-0.09 total=-0.09 product=-0.09 names=-0.09 dbf=-0.09
organic=-0.09 range=-0.09 pink=-0.09 cab=-0.09 aed=-0.09 jn=-0.09 updates=-0.09 si=-0.09 gap=-0.08 ve=-0.08 ju=-0.08
cd=-0.08 listbox=-0.08 different=-0.08 side=-0.08 fb=-0.08 raw=-0.08 contains=-0.08 ffd=-0.08 touch=-0.08 save=-0.08
women=-0.08 slogan=-0.08 whatsapp=-0.08 dots=-0.08 pager=-0.08 choices=-0.08 true=-0.08 podcasts=-0.08 logos=-0.08
amount=-0.08 purchase=-0.08 page=-0.07 mc=-0.07 ancestor=-0.07 ml=-0.07 tl=-0.07 <ol>=-0.07 cloud=-0.07 ok=-0.07
enter=-0.07 <dd>=-0.07 fail=-0.07 supported=-0.07 trial=-0.07 separator=-0.07 gl=-0.07 eee=-0.07 cs=-0.07 vm=-0.07
dfa=-0.07 style=-0.06 forgot=-0.06 hc=-0.06 learning=-0.06 burger=-0.06 admin=-0.06 accordion=-0.06 navigate=-0.06
exit=-0.06 menus=-0.06 subheader=-0.06 inactive=-0.06 sr=-0.06 tx=-0.06 zd=-0.06 return=-0.06 photo=-0.06 rated=-0.06
confirmation=-0.06 skip=-0.05 more=-0.05 empty=-0.05 company=-0.05 en=-0.05 dismiss=-0.05 sq=-0.05 sorting=-0.05
uk=-0.05 kq=-0.05 cx=-0.05 react=-0.05 nitro=0.05 feed=0.05 con=0.05 video=0.05 dba=0.05 zl=0.05 legend=0.05
practices=0.05 backdrop=0.05 thumbnail=0.06 <b>=0.06 <article>=0.06 is=0.06 color=0.06 py=0.06 css=0.06 jump=0.06
du=0.06 ca=0.06 ecc=0.06 ou=0.06 slider=0.06 ro=0.06 sx=0.06 stories=0.06 healthcare=0.06 tu=0.06 purple=0.06
clickable=0.06 fv=0.06 styled=0.07 transparent=0.07 se=0.07 aa=0.07 based=0.07 test=0.07 ignore=0.07 financial=0.07
software=0.07 dv=0.07 original=0.07 always=0.07 tn=0.07 la=0.07 viewport=0.07 tz=0.07 start=0.08 choice=0.08 full=0.08
future=0.08 corporate=0.08 new=0.08 gz=0.08 es=0.08 byuser=0.08 cn=0.08 active=0.08 about=0.08 nm=0.08 does=0.08
cost=0.08 cols=0.08 checklist=0.08 ll=0.08 mark=0.08 story=0.08 pc=0.08 jw=0.08 power=0.08 ratio=0.08 qa=0.08 here=0.08
zk=0.08 layout=0.09 enabled=0.09 absolute=0.09 consulting=0.09 design=0.09 selected=0.09 for=0.09 out=0.09 tips=0.09
zc=0.09 pricing=0.09 qg=0.09 day=0.09 protection=0.09 sales=0.1 zm=0.1 life=0.1 country=0.1 vertically=0.1 cw=0.1
ask=0.1 vi=0.1 chip=0.1 pq=0.1 aca=0.1 hf=0.11 items=0.11 scroll=0.11 px=0.11 tc=0.11 science=0.11 jf=0.11 ob=0.11
contained=0.11 cell=0.11 wy=0.11 check=0.11 bordered=0.11 rate=0.11 platform=0.11 aq=0.11 who=0.11 visit=0.11 ni=0.11
database=0.11 dm=0.11 facet=0.11 subtitle=0.12 pr=0.12 shrink=0.12 co=0.12 mega=0.12 personal=0.12 blurb=0.12
stats=0.12 radius=0.12 vo=0.12 aspect=0.12 stores=0.12 layer=0.12 bj=0.12 basis=0.12 replies=0.12 forum=0.12 sub=0.13
level=0.13 <tbody>=0.13 reply=0.13 ex=0.13 qe=0.13 eb=0.13 ff=0.13 vertical=0.13 dyn=0.13 tg=0.13 school=0.13
opens=0.13 wider=0.13 examples=0.13 afc=0.13 log=0.13 gx=0.13 men=0.13 repeater=0.14 blog=0.14 nj=0.14 cons=0.14
tile=0.14 iu=0.14 resource=0.14 vendor=0.14 testimonials=0.14 variation=0.14 cl=0.14 sku=0.14 size=0.15 <td>=0.15
relative=0.15 sl=0.15 vf=0.15 ue=0.15 an=0.15 hub=0.15 response=0.15 smaller=0.15 answer=0.15 cfa=0.15 ltr=0.15
override=0.15 system=0.15 landscape=0.15 responsivegrid=0.15 wk=0.15 homepage=0.15 zh=0.15 ej=0.15 tm=0.15 faq=0.16
self=0.16 that=0.16 cm=0.16 anchor=0.16 em=0.16 place=0.16 ads=0.16 application=0.16 modified=0.16 xy=0.16 text=0.17
my=0.17 works=0.17 kt=0.17 heart=0.17 lang=0.17 yr=0.17 jq=0.17 green=0.17 track=0.17 partial=0.17 store=0.17
slides=0.17 ratings=0.17 string=0.17 fieldset=0.17 ng=0.17 multiple=0.17 ti=0.17 zero=0.17 ci=0.18 gm=0.18 nh=0.18
connect=0.18 compact=0.18 ph=0.18 placeholder=0.18 msg=0.18 kitchen=0.18 ez=0.19 gk=0.19 contain=0.19 big=0.19 non=0.19
per=0.19 game=0.19 private=0.19 output=0.19 mono=0.19 development=0.2 dd=0.2 loading=0.2 fe=0.2 alignfull=0.2
shopping=0.2 mid=0.2 focusable=0.2 standalone=0.2 pf=0.2 left=0.21 category=0.21 detail=0.21 qb=0.21 ua=0.21 jb=0.21
nl=0.21 canvas=0.21 stroke=0.21 choose=0.21 templates=0.21 decoration=0.21 outline=0.21 bi=0.21 origin=0.21 ji=0.21
methods=0.21 parent=0.22 <table>=0.22 nb=0.22 child=0.22 when=0.22 circle=0.22 ey=0.22 started=0.22 gq=0.22 ic=0.22
cats=0.22 members=0.22 alignnone=0.22 fy=0.22 main=0.23 grow=0.23 columns=0.23 wt=0.23 contents=0.23 de=0.23 bd=0.23
family=0.23 underlined=0.23 equal=0.23 world=0.23 industries=0.23 op=0.23 teams=0.23 kf=0.23 type=0.24 jd=0.24 ne=0.24
building=0.24 loop=0.24 <dt>=0.24 seo=0.24 ao=0.24 vw=0.24 ur=0.24 general=0.24 col=0.25 max=0.25 rail=0.25
article=0.25 before=0.25 baf=0.25 six=0.25 styles=0.25 xlarge=0.25 eq=0.25 impact=0.25 letter=0.25 section=0.26
alignment=0.26 post=0.26 <tr>=0.26 fd=0.26 client=0.26 drawer=0.26 pro=0.26 ky=0.26 overall=0.26 available=0.26 bq=0.26
step=0.27 bc=0.27 option=0.27 listing=0.27 ik=0.27 rp=0.27 promoted=0.27 var=0.27 subject=0.27 zo=0.27 gear=0.27
body=0.28 services=0.28 <h5>=0.28 qu=0.28 fill=0.28 pros=0.28 equipment=0.28 news=0.28 ls=0.28 yz=0.28 headers=0.28
web=0.28 images=0.28 yx=0.28 chevron=0.28 oj=0.28 write=0.28 stock=0.28 tv=0.29 ie=0.29 five=0.29 kr=0.29 cj=0.29
interactive=0.29 <ul>=0.3 lazy=0.3 to=0.3 holder=0.3 shop=0.3 window=0.3 fancy=0.3 xxs=0.3 process=0.3 oz=0.3
column=0.31 reading=0.31 module=0.31 blogs=0.31 dk=0.31 sc=0.31 catalog=0.31 performance=0.31 api=0.31 heading=0.32
da=0.32 featured=0.32 bleed=0.32 pj=0.32 shared=0.32 oh=0.32 mi=0.32 vl=0.32 has=0.33 strategy=0.33 hd=0.33 fc=0.33
this=0.33 highlight=0.33 fs=0.33 xxl=0.33 indicator=0.33 word=0.33 tq=0.33 <pre>=0.33 overview=0.34 down=0.34 fl=0.34
kn=0.34 <h4>=0.35 wz=0.35 wl=0.35 notification=0.35 feature=0.35 half=0.35 ds=0.35 vd=0.35 hh=0.35 qh=0.35 garden=0.35
format=0.36 old=0.36 cmp=0.36 act=0.36 large=0.37 md=0.37 qn=0.37 bz=0.37 re=0.37 health=0.37 ox=0.37 bullets=0.37
yn=0.37 example=0.37 details=0.38 ct=0.38 kb=0.38 lines=0.38 short=0.38 introduction=0.38 eab=0.38 recipes=0.38 bw=0.39
xk=0.39 intro=0.39 market=0.39 mw=0.39 under=0.39 ded=0.39 mod=0.4 pl=0.4 regular=0.4 lx=0.4 ts=0.4 landing=0.4
material=0.4 cms=0.4 nt=0.4 will=0.4 index=0.4 guide=0.4 accepted=0.4 yl=0.4 getting=0.4 rl=0.4 tp=0.41 slot=0.41
initial=0.41 acf=0.41 trigger=0.41 grey=0.41 gr=0.41 nk=0.41 io=0.41 <main>=0.42 how=0.42 <summary>=0.42 own=0.42
dc=0.42 options=0.42 hp=0.42 hs=0.42 false=0.42 bread=0.42 mg=0.43 fm=0.43 na=0.43 collapse=0.43 kadence=0.43 it=0.43
tracking=0.43 ix=0.43 vr=0.43 are=0.44 ns=0.44 hw=0.44 target=0.44 open=0.45 cf=0.45 solutions=0.45 conditions=0.45
fh=0.45 quick=0.46 oe=0.46 browse=0.46 rw=0.46 preview=0.46 highlights=0.46 scheme=0.46 padding=0.47 hi=0.47 cat=0.47
hk=0.47 package=0.47 loc=0.47 ol=0.47 qf=0.47 home=0.48 position=0.48 number=0.48 generic=0.48 reveal=0.48 eu=0.48
accessibility=0.49 most=0.49 drop=0.49 numbers=0.49 google=0.5 qd=0.5 jc=0.5 ed=0.5 outer=0.5 tr=0.5 extra=0.5 nn=0.5
disable=0.5 point=0.5 cases=0.51 cards=0.51 do=0.51 tight=0.51 radix=0.51 standard=0.52 mj=0.52 engine=0.52 kv=0.52
narrow=0.52 experience=0.53 the=0.53 parallax=0.53 xm=0.53 accessories=0.53 motion=0.53 safe=0.53 training=0.54 ks=0.54
invert=0.54 sticky=0.55 base=0.55 pb=0.55 hm=0.55 results=0.55 viewer=0.55 bubble=0.56 entry=0.57 research=0.57
safety=0.57 forms=0.57 shell=0.58 events=0.58 desc=0.58 zu=0.58 cap=0.58 alternate=0.58 single=0.59 sk=0.59 dark=0.59
xl=0.59 ba=0.59 tiles=0.59 jr=0.59 highlighted=0.59 break=0.6 ty=0.6 iv=0.6 semibold=0.6 locale=0.6 strong=0.6 and=0.61
children=0.62 content=0.62 data=0.62 truncate=0.62 commercial=0.62 lb=0.63 gh=0.63 min=0.64 benefits=0.64 tabs=0.64
state=0.64 mn=0.64 rs=0.64 span=0.65 middle=0.65 root=0.65 ada=0.65 <li>=0.66 lh=0.66 tech=0.66 paragraph=0.66 why=0.66
sn=0.66 studio=0.66 para=0.67 master=0.67 no=0.68 customer=0.68 isolate=0.68 wr=0.68 blk=0.68 theme=0.69 ud=0.69
rich=0.69 docs=0.69 last=0.7 calc=0.7 assets=0.7 qz=0.71 edit=0.72 basic=0.72 fef=0.72 rt=0.72 lk=0.72 enterprise=0.72
indent=0.72 gd=0.73 collapsed=0.73 height=0.74 effect=0.74 neutral=0.74 kk=0.74 best=0.75 go=0.75 analytics=0.75
nr=0.75 identity=0.76 tablist=0.76 closed=0.77 nc=0.78 library=0.79 fullwidth=0.79 clr=0.8 pane=0.8 acc=0.8 stack=0.81
zs=0.81 rc=0.82 gp=0.82 su=0.83 wd=0.83 ra=0.83 only=0.84 edge=0.84 padded=0.84 what=0.85 medium=0.85 awards=0.85
qi=0.86 message=0.86 description=0.87 fr=0.87 lg=0.88 change=0.88 control=0.88 ck=0.88 rows=0.88 ae=0.89
components=0.89 mo=0.89 selection=0.89 <h3>=0.9 collapsible=0.9 ace=0.9 lt=0.9 notranslate=0.9 overflow=0.91
snippet=0.91 follow=0.91 maincontent=0.91 animate=0.91 special=0.92 bx=0.94 sale=0.94 rte=0.94 animation=0.95 cos=0.95
ny=0.96 disc=0.97 lj=0.98 dfe=0.98 opacity=0.99 long=0.99 name=1.01 nd=1.01 html=1.02 cp=1.02 gs=1.02 pdp=1.02
whitespace=1.03 markdown=1.06 hl=1.06 ki=1.07 richtext=1.08 dot=1.08 term=1.12 qq=1.14 ke=1.15 document=1.17
structural=1.18 field=1.19 bk=1.19 oy=1.19 result=1.22 crawler=1.22 weight=1.24 outlet=1.28 <h2>=1.29 bp=1.29 gen=1.34
nf=1.36 spacing=1.38 phone=1.4 pad=1.42 wysiwyg=1.42 headings=1.45 commerce=1.57 <p>=1.62 prose=1.86 boxed=2.12`;

export const WORDS: string = `cookies=-4.38 website=-2.82 ©=-2.68 sign=-2.39 agree=-2.27 cookie=-2.25 terms=-2.11 us=-2.09 information=-2.08
please=-2.06 privacy=-2.01 rights=-1.96 cart=-1.93 email=-1.88 consent=-1.84 subscribe=-1.77 site=-1.73 purposes=-1.73
shipping=-1.72 apple=-1.67 store=-1.67 account=-1.65 items=-1.62 trade=-1.59 payment=-1.52 blog=-1.46 partners=-1.43
news=-1.42 reserved=-1.39 policy=-1.38 newsletter=-1.35 advertising=-1.33 selected=-1.32 browser=-1.32 shop=-1.31
sale=-1.31 order=-1.3 log=-1.3 necessary=-1.29 shopping=-1.27 gov=-1.26 receive=-1.25 rewards=-1.25 attributes=-1.25
learn=-1.24 view=-1.24 apr=-1.24 accessories=-1.22 trademarks=-1.22 add=-1.21 s0=-1.21 careers=-1.19 skip=-1.19
share=-1.17 tab=-1.16 inbox=-1.15 login=-1.14 enter=-1.14 content=-1.13 am=-1.12 register=-1.11 registered=-1.11
guide=-1.1 chinese=-1.1 ago=-1.1 reply=-1.08 latest=-1.07 contact=-1.06 di=-1.06 products=-1.05 table=-1.05 read=-1.05
pet=-1.05 bag=-1.05 ?=-1.04 comment=-1.04 member=-1.04 €=-1.04 kids=-1.03 page=-1.02 address=-1 deals=-1 pages=-1
presented=-0.99 guides=-0.98 websites=-0.98 touch=-0.98 purchase=-0.96 profiles=-0.95 join=-0.94 disclaimer=-0.93
mail=-0.92 activity=-0.91 owned=-0.91 orders=-0.91 credit=-0.9 compare=-0.9 amazing=-0.9 stack=-0.88 stories=-0.88
factors=-0.88 submit=-0.88 get=-0.87 service=-0.87 college=-0.87 education=-0.87 care=-0.87 communities=-0.86
question=-0.86 wrong=-0.86 very=-0.85 disabled=-0.85 product=-0.83 events=-0.82 interest=-0.82 gift=-0.82 inc=-0.82
viewing=-0.82 sorry=-0.82 fe=-0.82 our=-0.81 august=-0.81 thank=-0.81 pro=-0.81 item=-0.81 wonderful=-0.8
december=-0.79 sales=-0.79 demo=-0.79 used=-0.79 info=-0.79 llc=-0.79 regarding=-0.79 review=-0.78 kit=-0.78
subject=-0.78 thanks=-0.77 earn=-0.77 nice=-0.77 posts=-0.75 free=-0.75 card=-0.75 el=-0.75 resources=-0.74
accessibility=-0.74 services=-0.74 vary=-0.74 signing=-0.74 recurring=-0.74 device=-0.73 affiliate=-0.73 ads=-0.73
movie=-0.73 @=-0.72 tuition=-0.72 exchange=-0.72 payments=-0.72 purchased=-0.72 updates=-0.71 search=-0.71 english=-0.7
日本語=-0.7 save=-0.7 next=-0.69 medicine=-0.69 tips=-0.69 use=-0.68 click=-0.68 prior=-0.68 feedback=-0.68 joined=-0.68
sellers=-0.68 center=-0.67 book=-0.67 positive=-0.67 |=-0.67 written=-0.67 condition=-0.67 qualified=-0.67
newsletters=-0.66 books=-0.66 messages=-0.66 stay=-0.65 delivery=-0.64 copyright=-0.64 watch=-0.64 reviews=-0.64
process=-0.64 manage=-0.64 bundle=-0.64 wellness=-0.63 win=-0.63 preferences=-0.63 sharing=-0.63 suits=-0.63
office=-0.63 technologies=-0.63 equity=-0.63 player=-0.63 continuing=-0.63 topics=-0.62 job=-0.62 beautiful=-0.62
box=-0.62 navigate=-0.62 js=-0.62 forum=-0.62 community=-0.61 did=-0.61 technical=-0.61 vs=-0.61 mode=-0.61
calendar=-0.61 act=-0.61 mission=-0.61 packs=-0.61 한국어=-0.6 refresh=-0.6 magazine=-0.6 faqs=-0.59 notice=-0.59
bags=-0.59 visit=-0.59 would=-0.59 link=-0.59 may=-0.58 label=-0.58 facebook=-0.58 overview=-0.58 quote=-0.58
send=-0.58 topic=-0.58 packaging=-0.57 great=-0.57 browse=-0.57 unchanged=-0.57 available=-0.56 values=-0.56
collections=-0.56 arts=-0.56 advice=-0.55 markets=-0.55 checking=-0.55 financing=-0.55 author=-0.55 approval=-0.55
usd=-0.55 being=-0.54 »=-0.54 admissions=-0.54 administration=-0.54 los=-0.54 access=-0.53 third=-0.53 executive=-0.53
legal=-0.53 tried=-0.53 ltd=-0.53 logo=-0.53 sam=-0.53 all=-0.52 therapy=-0.52 gear=-0.52 reset=-0.52 case=-0.51
culture=-0.51 healthcare=-0.51 stock=-0.51 replace=-0.51 held=-0.51 committed=-0.51 winter=-0.51 rss=-0.51 love=-0.5
school=-0.5 editor=-0.5 older=-0.5 wood=-0.49 country=-0.49 london=-0.49 canada=-0.49 official=-0.49 finder=-0.49
worked=-0.49 replies=-0.49 we=-0.48 comments=-0.48 press=-0.48 aug=-0.48 sort=-0.48 off=-0.48 movies=-0.48
electronics=-0.48 mount=-0.48 exception=-0.48 party=-0.47 entertainment=-0.47 destinations=-0.47 aid=-0.47
director=-0.47 ii=-0.47 world=-0.46 menu=-0.46 categories=-0.46 phone=-0.46 password=-0.46 articles=-0.46
recommend=-0.46 opt=-0.46 image=-0.46 me=-0.46 exclusive=-0.46 window=-0.46 q=-0.46 staff=-0.46 interact=-0.46
eyes=-0.46 repair=-0.46 plugin=-0.46 holiday=-0.45 scratch=-0.45 best=-0.45 ebook=-0.45 links=-0.45 life=-0.45
meet=-0.45 sciences=-0.45 measure=-0.45 fashion=-0.45 field=-0.45 affiliates=-0.45 uk=-0.45 makers=-0.45 bought=-0.45
hidden=-0.45 looks=-0.45 en=-0.45 edited=-0.45 strictly=-0.45 advisor=-0.45 bot=-0.45 accept=-0.44 communications=-0.44
teacher=-0.44 submitting=-0.44 jewelry=-0.44 ave=-0.44 discussion=-0.44 wish=-0.44 dog=-0.44 women=-0.43 premium=-0.43
awards=-0.43 connect=-0.43 commercial=-0.43 discover=-0.43 tags=-0.43 cards=-0.43 earning=-0.43 score=-0.43
vendors=-0.43 below=-0.42 selling=-0.42 experience=-0.42 believe=-0.42 germany=-0.42 pm=-0.42 disclosure=-0.42
opens=-0.42 views=-0.42 javascript=-0.42 claim=-0.42 edit=-0.42 correctly=-0.42 welcome=-0.41 public=-0.41 board=-0.41
contribute=-0.41 incredible=-0.41 paste=-0.41 figure=-0.41 reddit=-0.41 verified=-0.41 rings=-0.41 now=-0.4
explore=-0.4 medical=-0.4 buy=-0.4 commission=-0.4 monthly=-0.4 follows=-0.4 standing=-0.4 publish=-0.4 eligible=-0.4
alumni=-0.4 registration=-0.4 arrivals=-0.4 personalized=-0.39 workshop=-0.39 banking=-0.39 respond=-0.39 confirm=-0.39
couple=-0.39 above=-0.39 section=-0.39 donate=-0.39 oops=-0.39 engineer=-0.39 trademark=-0.39 ear=-0.39 how=-0.38
experts=-0.38 benefits=-0.38 morning=-0.38 parties=-0.38 science=-0.38 conditions=-0.38 only=-0.38 points=-0.38
collection=-0.38 relevant=-0.38 helpful=-0.38 usa=-0.38 australia=-0.38 founder=-0.38 required=-0.37 purpose=-0.37
dr=-0.37 español=-0.37 advertisement=-0.37 military=-0.37 improve=-0.37 developer=-0.37 word=-0.37 tailor=-0.37
angeles=-0.37 m0=-0.37 suit=-0.37 james=-0.37 archive=-0.37 reader=-0.37 top=-0.36 leadership=-0.36 japanese=-0.36
jan=-0.36 security=-0.36 glossary=-0.36 decade=-0.36 classes=-0.36 blue=-0.36 applies=-0.36 0nd=-0.36 anything=-0.36
except=-0.36 se=-0.36 portal=-0.36 mac=-0.36 variety=-0.35 drinks=-0.35 forums=-0.35 automotive=-0.35 protected=-0.35
engineers=-0.35 sms=-0.35 promotions=-0.35 loan=-0.35 law=-0.35 signed=-0.35 bank=-0.35 comparisons=-0.35 bad=-0.35
ordering=-0.34 featured=-0.34 days=-0.34 com=-0.34 certain=-0.34 camp=-0.34 threats=-0.34 tutorials=-0.34 hiring=-0.34
advertise=-0.34 wall=-0.34 problems=-0.34 rating=-0.34 graduate=-0.34 intended=-0.34 wealth=-0.34 checkout=-0.34
find=-0.33 choices=-0.33 clicking=-0.33 jun=-0.33 centers=-0.33 webinars=-0.33 …=-0.33 fantastic=-0.33 awesome=-0.33
zip=-0.33 upgrade=-0.33 css=-0.33 newsroom=-0.33 bundles=-0.33 denver=-0.33 claims=-0.32 linkedin=-0.32 copy=-0.32
ad=-0.32 ok=-0.32 spain=-0.32 δ=-0.32 button=-0.32 footer=-0.32 batteries=-0.32 notifications=-0.32 wholesale=-0.32
home=-0.31 m=-0.31 rd=-0.31 follow=-0.31 photography=-0.31 stuff=-0.31 otherwise=-0.31 blogs=-0.31 exclusively=-0.31
applied=-0.31 fans=-0.31 asset=-0.31 partner=-0.3 right=-0.3 guest=-0.3 disaster=-0.3 government=-0.3 personal=-0.3
desk=-0.3 searches=-0.3 sending=-0.3 master=-0.3 screen=-0.3 falls=-0.3 sit=-0.3 association=-0.3 appreciate=-0.3
tree=-0.3 download=-0.29 mark=-0.29 generate=-0.29 catalog=-0.29 hub=-0.29 accepted=-0.29 bold=-0.29 diverse=-0.29
membership=-0.29 filter=-0.29 finding=-0.29 campus=-0.29 expand=-0.29 largest=-0.29 texas=-0.29 emails=-0.29
definitely=-0.29 homes=-0.29 kits=-0.29 peace=-0.29 president=-0.29 remove=-0.28 solutions=-0.28 secure=-0.28
knowing=-0.28 feb=-0.28 connected=-0.28 fields=-0.28 statement=-0.28 dates=-0.28 reviewed=-0.28 yours=-0.28 shoes=-0.28
received=-0.28 ap=-0.28 tells=-0.28 heading=-0.28 op=-0.28 buyer=-0.28 referral=-0.28 described=-0.28 come=-0.27
cooking=-0.27 summary=-0.27 ca=-0.27 startup=-0.27 toolkit=-0.27 podcasts=-0.27 marked=-0.27 sun=-0.27 sitemap=-0.27
display=-0.27 va=-0.27 collect=-0.27 specialty=-0.27 nonprofit=-0.27 navigating=-0.27 presentation=-0.27 preview=-0.27
bugs=-0.27 christmas=-0.26 f=-0.26 foundation=-0.26 my=-0.26 insider=-0.26 starts=-0.26 amazon=-0.26 license=-0.26
difference=-0.26 stores=-0.26 housing=-0.26 empty=-0.26 netherlands=-0.26 pack=-0.25 storage=-0.25 docs=-0.25
vision=-0.25 export=-0.25 cpu=-0.25 diversity=-0.25 inclusion=-0.25 rates=-0.25 discount=-0.25 editors=-0.25 hi=-0.25
elevate=-0.25 dev=-0.25 announcements=-0.25 inch=-0.25 mat=-0.25 questions=-0.24 reject=-0.24 career=-0.24
deutsch=-0.24 outdoor=-0.24 destination=-0.24 stand=-0.24 rent=-0.24 guided=-0.24 estimated=-0.24 spec=-0.24
corporation=-0.24 assume=-0.24 faq=-0.23 drops=-0.23 writer=-0.23 trending=-0.23 jobs=-0.23 society=-0.23 owner=-0.23
devops=-0.23 patient=-0.23 expert=-0.23 answers=-0.23 fun=-0.23 discounts=-0.23 cancel=-0.23 statistics=-0.23
stunning=-0.23 floor=-0.23 con=-0.23 icon=-0.23 guarantee=-0.23 tracks=-0.23 submission=-0.23 doctor=-0.23
situation=-0.23 es=-0.23 mind=-0.22 weekly=-0.22 current=-0.22 dedicated=-0.22 deployment=-0.22 speed=-0.22 photo=-0.22
opinion=-0.22 funding=-0.22 fight=-0.22 html=-0.22 a0=-0.22 lifetime=-0.22 subscriptions=-0.22 region=-0.22
displays=-0.22 miles=-0.22 0am=-0.22 publications=-0.21 discovery=-0.21 spotlight=-0.21 due=-0.21 cyber=-0.21
translation=-0.21 lake=-0.21 inspiration=-0.21 ultimate=-0.21 decided=-0.21 chart=-0.21 thought=-0.21 vintage=-0.21
validation=-0.21 department=-0.21 names=-0.21 adjust=-0.21 gender=-0.21 west=-0.21 whatsapp=-0.21 ed=-0.21
rankings=-0.21 approved=-0.21 clothing=-0.21 openai=-0.21 see=-0.2 via=-0.2 driving=-0.2 z=-0.2 enabled=-0.2 sell=-0.2
estate=-0.2 português=-0.2 flow=-0.2 migration=-0.2 seeing=-0.2 threat=-0.2 studio=-0.2 price=-0.2 surprised=-0.2
dark=-0.2 photos=-0.2 split=-0.2 typical=-0.2 https=-0.2 st=-0.2 adaptive=-0.2 editorial=-0.2 dec=-0.2 scan=-0.2
rated=-0.2 profit=-0.2 primary=-0.2 summit=-0.2 season=-0.19 signup=-0.19 shown=-0.19 continue=-0.19 lab=-0.19
german=-0.19 specialist=-0.19 backup=-0.19 alternatives=-0.19 members=-0.19 story=-0.19 ne=-0.19 styles=-0.19
repairs=-0.19 scholarships=-0.19 ceo=-0.19 checklist=-0.19 hours=-0.19 scroll=-0.19 men=-0.19 gifts=-0.19 fire=-0.19
computers=-0.19 tricks=-0.19 seamless=-0.19 mechanical=-0.19 battery=-0.19 loved=-0.19 wants=-0.19 github=-0.19
conversation=-0.18 close=-0.18 overwhelming=-0.18 associate=-0.18 chain=-0.18 internet=-0.18 recovery=-0.18
leaving=-0.18 post=-0.18 liked=-0.18 heavy=-0.18 preference=-0.18 visits=-0.18 secrets=-0.18 faculty=-0.18
located=-0.18 summer=-0.18 enjoyed=-0.18 singapore=-0.18 organized=-0.18 viewed=-0.18 tables=-0.18 tap=-0.18
toggle=-0.18 ireland=-0.18 pocket=-0.18 java=-0.18 build=-0.17 risk=-0.17 forgot=-0.17 italiano=-0.17 suite=-0.17
instant=-0.17 write=-0.17 things=-0.17 really=-0.17 england=-0.17 france=-0.17 paper=-0.17 mostly=-0.17 contract=-0.17
currency=-0.17 supplies=-0.17 senior=-0.17 secret=-0.17 loading=-0.17 readers=-0.17 ring=-0.17 hey=-0.17 papers=-0.17
grid=-0.17 smarter=-0.16 name=-0.16 leading=-0.16 media=-0.16 provide=-0.16 special=-0.16 collaborate=-0.16
images=-0.16 cd=-0.16 commerce=-0.16 unlock=-0.16 explained=-0.16 earned=-0.16 canvas=-0.16 forever=-0.16 left=-0.16
glance=-0.16 sector=-0.16 roadmap=-0.16 al=-0.16 evaluation=-0.16 feed=-0.16 writers=-0.16 www=-0.16 archives=-0.16
transactions=-0.16 drag=-0.16 here=-0.15 become=-0.15 clarity=-0.15 related=-0.15 agreement=-0.15 sponsored=-0.15
movement=-0.15 consult=-0.15 sql=-0.15 essentials=-0.15 mixed=-0.15 policies=-0.15 notify=-0.15 sat=-0.15
directory=-0.15 outside=-0.15 offices=-0.15 edu=-0.15 interviews=-0.15 ea=-0.15 newest=-0.15 urban=-0.15 refers=-0.15
advisory=-0.15 mountain=-0.15 pacific=-0.15 inspire=-0.15 fri=-0.15 subscription=-0.14 day=-0.14 consumers=-0.14
microsoft=-0.14 embedded=-0.14 everyone=-0.14 0rd=-0.14 storing=-0.14 manufacturing=-0.14 agentic=-0.14 defense=-0.14
july=-0.14 practice=-0.14 prices=-0.14 student=-0.14 degrees=-0.14 united=-0.14 navigation=-0.14 interview=-0.14
thrive=-0.14 pixel=-0.14 creator=-0.14 cli=-0.14 discord=-0.14 responsibility=-0.13 lock=-0.13 selection=-0.13
success=-0.13 provided=-0.13 date=-0.13 breaks=-0.13 era=-0.13 exchanges=-0.13 electronic=-0.13 conduct=-0.13
relations=-0.13 catch=-0.13 licensed=-0.13 conferences=-0.13 hello=-0.13 md=-0.13 specialists=-0.13 hide=-0.13
institute=-0.13 ruby=-0.13 configure=-0.13 mm=-0.13 biggest=-0.12 daily=-0.12 prefer=-0.12 uses=-0.12 ultra=-0.12
program=-0.12 api=-0.12 compliance=-0.12 pictures=-0.12 founded=-0.12 hope=-0.12 under=-0.12 history=-0.12 copied=-0.12
kingdom=-0.12 imagine=-0.12 diy=-0.12 beach=-0.12 investor=-0.12 ti=-0.12 mon=-0.12 alignment=-0.12 health=-0.11
wine=-0.11 annual=-0.11 prevention=-0.11 paths=-0.11 workspace=-0.11 audit=-0.11 previous=-0.11 hong=-0.11
insurance=-0.11 filters=-0.11 alerts=-0.11 pinterest=-0.11 dc=-0.11 oct=-0.11 tr=-0.11 deal=-0.11 launches=-0.11
downloads=-0.11 likes=-0.11 january=-0.11 western=-0.11 absolutely=-0.11 marketers=-0.11 prep=-0.1 nutrition=-0.1
trends=-0.1 guidelines=-0.1 compliant=-0.1 status=-0.1 went=-0.1 family=-0.1 planet=-0.1 decor=-0.1 looked=-0.1
sample=-0.1 youth=-0.1 smooth=-0.1 implementation=-0.1 delivered=-0.1 ohio=-0.1 ran=-0.1 independent=-0.1 defining=-0.1
regional=-0.1 philosophy=-0.1 x0=-0.1 reports=-0.09 concern=-0.09 made=-0.09 surprise=-0.09 beauty=-0.09 start=-0.09
her=-0.09 text=-0.09 friday=-0.09 apparel=-0.09 friend=-0.09 india=-0.09 packed=-0.09 draw=-0.09 june=-0.09
transaction=-0.09 translate=-0.09 efforts=-0.09 returns=-0.09 walking=-0.09 chief=-0.09 iii=-0.09 exists=-0.09
visitors=-0.09 tablet=-0.09 bill=-0.09 worse=-0.09 leg=-0.09 logged=-0.09 war=-0.09 discuss=-0.08 recipe=-0.08
front=-0.08 ideas=-0.08 says=-0.08 browsing=-0.08 automated=-0.08 libraries=-0.08 domain=-0.08 assets=-0.08 raise=-0.08
saw=-0.08 connecting=-0.08 clothes=-0.08 measuring=-0.08 lift=-0.08 waiting=-0.08 collaborative=-0.08 evolution=-0.08
virginia=-0.08 valley=-0.08 billing=-0.08 maximum=-0.08 consists=-0.08 requirement=-0.08 asking=-0.08 reads=-0.08
subscribers=-0.08 safely=-0.08 club=-0.08 wired=-0.08 admin=-0.08 help=-0.07 0th=-0.07 retail=-0.07 bars=-0.07
helping=-0.07 everyday=-0.07 availability=-0.07 resilience=-0.07 november=-0.07 color=-0.07 ny=-0.07 sky=-0.07
minimum=-0.07 march=-0.07 others=-0.07 october=-0.07 fund=-0.07 dining=-0.07 fear=-0.07 february=-0.07 insight=-0.07
helped=-0.07 monday=-0.07 benchmarks=-0.07 verify=-0.07 investors=-0.07 ingredients=-0.06 form=-0.06 business=-0.06
stage=-0.06 general=-0.06 select=-0.06 already=-0.06 facts=-0.06 failed=-0.06 designer=-0.06 input=-0.06 else=-0.06
house=-0.06 pot=-0.06 sho=-0.06 ga=-0.06 llm=-0.06 suggestions=-0.06 describe=-0.06 limit=-0.06 certificates=-0.06
wednesday=-0.06 saturday=-0.06 thi=-0.06 shared=-0.06 cm=-0.06 perform=-0.06 eu=-0.06 east=-0.06 ship=-0.06 0a=-0.06
breaking=-0.06 appear=-0.06 macos=-0.06 body=-0.05 settings=-0.05 shares=-0.05 innovations=-0.05 ask=-0.05 medium=-0.05
track=-0.05 marketplace=-0.05 competition=-0.05 happy=-0.05 removal=-0.05 hour=-0.05 street=-0.05 weights=-0.05
pla=-0.05 construction=-0.05 evaluating=-0.05 prev=-0.05 mexico=-0.05 deadlines=-0.05 recording=-0.05 about=0.05
enhanced=0.05 putting=0.05 maps=0.05 extend=0.05 far=0.05 heart=0.05 ticket=0.05 audiences=0.05 analytical=0.05
appointment=0.05 taxes=0.05 learned=0.05 vibe=0.05 oh=0.05 character=0.05 bluesky=0.05 schedules=0.06 teams=0.06
plug=0.06 contents=0.06 survey=0.06 forces=0.06 findings=0.06 sources=0.06 particularly=0.06 soft=0.06 lose=0.06
logistics=0.06 metal=0.06 steps=0.06 compatibility=0.06 line=0.06 verification=0.06 prime=0.06 lights=0.06
increasing=0.06 april=0.06 false=0.06 little=0.06 bit=0.06 perhaps=0.06 later=0.06 residential=0.06 sep=0.06
moment=0.06 measurement=0.06 assessment=0.06 sections=0.06 sunday=0.06 checks=0.06 signature=0.06 involve=0.06
effectiveness=0.06 resolution=0.06 identified=0.06 fruit=0.06 adopt=0.06 threads=0.06 material=0.06 beat=0.06 jack=0.06
tall=0.06 performs=0.06 b0b=0.07 drink=0.07 signals=0.07 category=0.07 provider=0.07 talk=0.07 meetings=0.07
prepare=0.07 had=0.07 leave=0.07 industries=0.07 keeping=0.07 kitchen=0.07 switch=0.07 ios=0.07 shopify=0.07
rising=0.07 south=0.07 array=0.07 0st=0.07 wordpress=0.07 cup=0.07 closer=0.07 connects=0.07 pc=0.07 starter=0.07
charging=0.07 ben=0.07 bluetooth=0.07 portion=0.08 go=0.08 cases=0.08 report=0.08 ranked=0.08 finance=0.08 never=0.08
games=0.08 k=0.08 attract=0.08 legacy=0.08 app=0.08 programs=0.08 hosting=0.08 giving=0.08 soon=0.08 tests=0.08
locations=0.08 net=0.08 warranty=0.08 planner=0.08 won=0.08 schools=0.08 county=0.08 remaining=0.08 prompts=0.08
blood=0.08 alert=0.08 sent=0.08 operation=0.08 accounts=0.08 communicate=0.08 sequence=0.08 personally=0.08 magic=0.08
former=0.08 changes=0.09 balanced=0.09 forward=0.09 fill=0.09 simplify=0.09 indicates=0.09 new=0.09 y=0.09 seeking=0.09
expenses=0.09 certification=0.09 wi=0.09 style=0.09 greater=0.09 place=0.09 trips=0.09 international=0.09 monitors=0.09
tight=0.09 picking=0.09 group=0.09 advantage=0.09 customized=0.09 happening=0.09 reduced=0.09 vendor=0.09 express=0.09
payroll=0.09 stability=0.09 quotes=0.09 china=0.09 tea=0.09 authors=0.09 fundamentals=0.09 loop=0.09 switching=0.09
bug=0.09 arm=0.09 keyboard=0.09 mcp=0.09 realize=0.09 king=0.1 fall=0.1 what=0.1 yet=0.1 formats=0.1 smart=0.1
understand=0.1 hear=0.1 anywhere=0.1 panel=0.1 give=0.1 broad=0.1 trusted=0.1 ml=0.1 recommendations=0.1 source=0.1
protection=0.1 transfer=0.1 combination=0.1 division=0.1 relationship=0.1 age=0.1 turned=0.1 furniture=0.1 refer=0.1
sport=0.1 workforce=0.1 scalability=0.1 matches=0.1 cu=0.1 bar=0.1 concerns=0.1 employer=0.1 formal=0.1 literally=0.1
introducing=0.1 careful=0.1 decent=0.1 contacts=0.1 linked=0.1 timing=0.1 wrote=0.1 capable=0.1 bed=0.1 lee=0.1 ou=0.11
evolving=0.11 back=0.11 organizational=0.11 italian=0.11 focusing=0.11 fr=0.11 accelerate=0.11 auto=0.11 0g=0.11
running=0.11 ends=0.11 carbon=0.11 working=0.11 meaningful=0.11 interested=0.11 podcast=0.11 note=0.11 highlight=0.11
environmental=0.11 j=0.11 checked=0.11 pieces=0.11 versus=0.11 warm=0.11 versatility=0.11 transportation=0.11
loyalty=0.11 laws=0.11 behavioral=0.11 gaps=0.11 actual=0.11 double=0.11 introduction=0.11 missing=0.11 mobility=0.11
fastest=0.11 pink=0.11 yellow=0.11 lean=0.11 credentials=0.11 utility=0.11 records=0.11 properties=0.11 assisted=0.11
schedule=0.12 published=0.12 together=0.12 huge=0.12 processing=0.12 cycle=0.12 delivering=0.12 regions=0.12
documentation=0.12 nothing=0.12 method=0.12 incredibly=0.12 sense=0.12 groups=0.12 creative=0.12 profile=0.12
excellence=0.12 remember=0.12 university=0.12 mo=0.12 oil=0.12 hall=0.12 actions=0.12 central=0.12 valid=0.12
properly=0.12 llms=0.12 tend=0.12 thread=0.12 contributing=0.12 proprietary=0.12 claude=0.12 bottle=0.12 reflect=0.13
aws=0.13 targeted=0.13 intelligence=0.13 roll=0.13 private=0.13 risks=0.13 challenge=0.13 files=0.13 metrics=0.13
keys=0.13 generated=0.13 wonder=0.13 inclusive=0.13 inspired=0.13 centre=0.13 roles=0.13 purchases=0.13 space=0.13
plain=0.13 washington=0.13 android=0.13 enabling=0.13 automatically=0.13 updating=0.13 force=0.13 straight=0.13
specializes=0.13 beta=0.13 equivalent=0.13 consultant=0.13 seattle=0.13 park=0.13 clearly=0.13 theory=0.13 pl=0.13
opening=0.13 title=0.13 fail=0.13 ip=0.13 emergency=0.13 freedom=0.13 listening=0.13 do=0.14 up=0.14 fuel=0.14
main=0.14 reference=0.14 desired=0.14 gen=0.14 clinical=0.14 yes=0.14 brought=0.14 bringing=0.14 beans=0.14 needed=0.14
guidance=0.14 stream=0.14 savings=0.14 youtube=0.14 fl=0.14 naturally=0.14 chat=0.14 sports=0.14 independently=0.14
myself=0.14 green=0.14 library=0.14 mix=0.14 differences=0.14 safety=0.14 fees=0.14 virtually=0.14 near=0.14
regardless=0.14 employers=0.14 middle=0.14 total=0.14 places=0.14 actively=0.14 v0=0.14 greatly=0.14 ships=0.14
turns=0.14 blocks=0.14 electricity=0.14 beneficial=0.14 priced=0.14 homepage=0.14 keep=0.15 actually=0.15 shifting=0.15
ahead=0.15 fewer=0.15 truth=0.15 detail=0.15 databases=0.15 open=0.15 live=0.15 detect=0.15 calculate=0.15
themselves=0.15 reduction=0.15 europe=0.15 piece=0.15 upper=0.15 tv=0.15 comfortable=0.15 treat=0.15 lasting=0.15
continuously=0.15 warning=0.15 considerations=0.15 descriptions=0.15 fi=0.15 sync=0.15 officer=0.15 definition=0.15
exceptional=0.15 flash=0.15 turning=0.15 protecting=0.15 stable=0.15 cups=0.15 0mm=0.15 week=0.16 apis=0.16
component=0.16 emotional=0.16 minimal=0.16 show=0.16 exciting=0.16 taken=0.16 considered=0.16 operational=0.16
document=0.16 bi=0.16 fraud=0.16 assistant=0.16 audio=0.16 point=0.16 white=0.16 ability=0.16 int=0.16 deliver=0.16
spam=0.16 branding=0.16 stop=0.16 travel=0.16 extremely=0.16 foot=0.16 thomas=0.16 depending=0.16 star=0.16
highest=0.16 intelligent=0.16 timeline=0.16 io=0.16 gr=0.16 disease=0.16 accessible=0.16 tracker=0.16 farm=0.16
adult=0.16 van=0.16 playing=0.16 dollar=0.16 limitations=0.16 talent=0.16 tough=0.16 angle=0.16 perfectly=0.17
targeting=0.17 d=0.17 partnership=0.17 depth=0.17 expect=0.17 focused=0.17 orange=0.17 background=0.17 future=0.17
difficult=0.17 applications=0.17 opportunities=0.17 traffic=0.17 since=0.17 skin=0.17 client=0.17 city=0.17 ground=0.17
challenging=0.17 departments=0.17 exam=0.17 california=0.17 took=0.17 bottom=0.17 0k=0.17 record=0.17 recorded=0.17
frequency=0.17 original=0.17 algorithm=0.17 negative=0.17 chris=0.17 launched=0.17 receiving=0.17 expansion=0.17
whenever=0.17 david=0.17 basically=0.17 failure=0.17 today=0.18 sure=0.18 balance=0.18 suggests=0.18 optimize=0.18
certifications=0.18 reporting=0.18 minimize=0.18 saving=0.18 attend=0.18 colors=0.18 been=0.18 editing=0.18 dinner=0.18
normal=0.18 commit=0.18 winning=0.18 engaged=0.18 drivers=0.18 scores=0.18 further=0.18 resistance=0.18 spread=0.18
temperature=0.18 instructions=0.18 random=0.18 import=0.18 contain=0.18 route=0.18 sp=0.18 daniel=0.18 signal=0.18
php=0.18 choice=0.19 tech=0.19 broader=0.19 consuming=0.19 human=0.19 results=0.19 cl=0.19 developers=0.19
unlimited=0.19 curated=0.19 videos=0.19 transform=0.19 optimization=0.19 compatible=0.19 convert=0.19 seamlessly=0.19
anyone=0.19 cool=0.19 tell=0.19 expected=0.19 enough=0.19 consistently=0.19 chance=0.19 skilled=0.19 token=0.19
investments=0.19 haven=0.19 numbers=0.19 young=0.19 mor=0.19 peak=0.19 narrow=0.19 plugins=0.19 extensions=0.19
this=0.2 confidence=0.2 changing=0.2 habits=0.2 result=0.2 motivation=0.2 meeting=0.2 idea=0.2 sizes=0.2 container=0.2
golden=0.2 windows=0.2 0d=0.2 speak=0.2 impressed=0.2 play=0.2 landscape=0.2 visually=0.2 adventure=0.2 problem=0.2
road=0.2 boxes=0.2 whe=0.2 exact=0.2 round=0.2 exist=0.2 successfully=0.2 vital=0.2 moments=0.2 onboarding=0.2
authority=0.2 investing=0.2 importance=0.2 children=0.2 surface=0.2 named=0.2 rock=0.2 calling=0.2 treatment=0.2
minor=0.2 wireless=0.2 complexity=0.2 modes=0.2 knows=0.2 reason=0.21 work=0.21 preferred=0.21 deeper=0.21 turn=0.21
past=0.21 shift=0.21 labels=0.21 matter=0.21 looking=0.21 allowed=0.21 suggest=0.21 communication=0.21 defined=0.21
range=0.21 principles=0.21 money=0.21 internal=0.21 templates=0.21 call=0.21 eye=0.21 similar=0.21 interaction=0.21
georgia=0.21 rest=0.21 cleaning=0.21 quiet=0.21 rooms=0.21 requiring=0.21 base=0.21 sheet=0.21 town=0.21 federal=0.21
rate=0.21 aligns=0.21 integrating=0.21 niche=0.21 happens=0.21 roi=0.21 true=0.21 desktop=0.21 promote=0.21 spent=0.21
opportunity=0.21 deciding=0.21 cable=0.21 reduces=0.21 passing=0.21 wo=0.21 essential=0.22 shaping=0.22
restaurants=0.22 transparency=0.22 weight=0.22 meaning=0.22 n=0.22 path=0.22 always=0.22 engaging=0.22 fundamental=0.22
encryption=0.22 area=0.22 interior=0.22 highlights=0.22 message=0.22 graphics=0.22 class=0.22 initial=0.22
appliances=0.22 materials=0.22 discovered=0.22 chip=0.22 friends=0.22 customization=0.22 determined=0.22
reputation=0.22 heavily=0.22 ease=0.22 workout=0.22 shot=0.22 sold=0.22 speakers=0.22 ab=0.22 pandemic=0.22
combined=0.22 plastic=0.22 si=0.22 priorities=0.22 mar=0.22 tag=0.22 grant=0.22 hundreds=0.22 forget=0.22 tackle=0.22
european=0.22 usability=0.22 more=0.23 deep=0.23 validate=0.23 shape=0.23 improves=0.23 c=0.23 annually=0.23
yourself=0.23 room=0.23 whatever=0.23 highly=0.23 four=0.23 reasons=0.23 channels=0.23 footprint=0.23 optimized=0.23
tier=0.23 cr=0.23 bright=0.23 primarily=0.23 behind=0.23 storytelling=0.23 ge=0.23 pin=0.23 seat=0.23 plans=0.23
context=0.23 expectations=0.23 criteria=0.23 apart=0.23 par=0.23 su=0.23 journal=0.23 watching=0.23 delicious=0.23
cheap=0.23 budgeting=0.23 au=0.23 immediate=0.23 became=0.23 coming=0.23 gap=0.23 examples=0.24 powered=0.24
conference=0.24 size=0.24 apps=0.24 sustainable=0.24 discussions=0.24 added=0.24 ways=0.24 professional=0.24 ten=0.24
pretty=0.24 break=0.24 investment=0.24 leads=0.24 paul=0.24 drives=0.24 impacts=0.24 0pm=0.24 cause=0.24
parameters=0.24 stored=0.24 description=0.24 workers=0.24 handling=0.24 wrap=0.24 operates=0.24 durability=0.24
british=0.24 removed=0.24 differ=0.24 specs=0.24 well=0.25 meets=0.25 american=0.25 publishing=0.25 hardware=0.25
assist=0.25 entire=0.25 short=0.25 appeal=0.25 wedding=0.25 comfort=0.25 contrast=0.25 accounting=0.25 hotels=0.25
chatgpt=0.25 specify=0.25 crafting=0.25 curve=0.25 issue=0.25 fixed=0.25 land=0.25 thing=0.26 drive=0.26 remain=0.26
months=0.26 years=0.26 rely=0.26 supply=0.26 compute=0.26 cash=0.26 standard=0.26 optimal=0.26 living=0.26 stands=0.26
critical=0.26 vehicle=0.26 expertise=0.26 jump=0.26 staying=0.26 enhancing=0.26 fit=0.26 pr=0.26 layer=0.26
certificate=0.26 chicago=0.26 outline=0.26 michael=0.26 replaced=0.26 oz=0.26 q0=0.26 quantum=0.26 lifecycle=0.26
direction=0.26 capture=0.27 bring=0.27 studies=0.27 consumer=0.27 diet=0.27 rank=0.27 three=0.27 te=0.27
generation=0.27 retention=0.27 immersive=0.27 weeks=0.27 experiment=0.27 computer=0.27 replacement=0.27 structure=0.27
serve=0.27 releases=0.27 hold=0.27 wouldn=0.27 posted=0.27 inventory=0.27 gather=0.27 academy=0.27 guaranteed=0.27
station=0.27 length=0.27 told=0.27 he=0.27 sh=0.27 sized=0.27 sophisticated=0.27 delete=0.27 becoming=0.28 other=0.28
know=0.28 previously=0.28 year=0.28 enterprises=0.28 durable=0.28 automation=0.28 rapid=0.28 efficiently=0.28
degree=0.28 acquisition=0.28 release=0.28 came=0.28 nature=0.28 awareness=0.28 cheaper=0.28 serves=0.28 originally=0.28
talking=0.28 wit=0.28 successful=0.28 additionally=0.28 agency=0.28 keywords=0.28 completion=0.28 effort=0.28 ice=0.28
economy=0.28 extended=0.28 favorites=0.28 john=0.28 recently=0.28 0p=0.28 introduces=0.28 script=0.28 upload=0.28
arguments=0.28 feeling=0.29 better=0.29 integrations=0.29 marketing=0.29 recent=0.29 vegan=0.29 listed=0.29
actionable=0.29 trial=0.29 lifestyle=0.29 providers=0.29 deploy=0.29 active=0.29 licensing=0.29 courses=0.29
smartphone=0.29 thoughts=0.29 objects=0.29 reducing=0.29 perspective=0.29 exposure=0.29 pros=0.29 frequent=0.29
purchasing=0.29 element=0.29 done=0.29 indoor=0.29 tutorial=0.29 late=0.29 heat=0.29 bus=0.29 holds=0.29 wait=0.29
varies=0.29 manufacturers=0.29 sets=0.29 serious=0.29 authentication=0.29 builders=0.29 rust=0.29 on=0.3 change=0.3
emerging=0.3 supporting=0.3 towards=0.3 fits=0.3 priority=0.3 builder=0.3 individuals=0.3 separate=0.3
conversations=0.3 levels=0.3 impressive=0.3 eco=0.3 optional=0.3 fresh=0.3 bigger=0.3 responsive=0.3 campaign=0.3
vehicles=0.3 weekend=0.3 smith=0.3 anxiety=0.3 involved=0.3 sec=0.3 ratings=0.3 happen=0.3 relatively=0.3 speaker=0.3
massive=0.3 curious=0.3 company=0.31 good=0.31 cons=0.31 restaurant=0.31 followed=0.31 ev=0.31 queries=0.31
leveraging=0.31 audience=0.31 classic=0.31 org=0.31 managed=0.31 application=0.31 engagement=0.31 consistency=0.31
casual=0.31 layout=0.31 accurate=0.31 ranges=0.31 sleep=0.31 sleek=0.31 excels=0.31 ensuring=0.31 vast=0.31 li=0.31
luxury=0.31 plate=0.31 compensation=0.31 im=0.31 wear=0.31 busy=0.32 exactly=0.32 game=0.32 brands=0.32 workflows=0.32
notable=0.32 study=0.32 choosing=0.32 processed=0.32 maintenance=0.32 comp=0.32 rule=0.32 architecture=0.32 grade=0.32
monitor=0.32 either=0.32 comparison=0.32 lens=0.32 connections=0.32 direct=0.32 voice=0.32 minute=0.32 res=0.32 v=0.32
prompt=0.32 covering=0.32 pass=0.32 easiest=0.32 strengths=0.32 calls=0.32 dat=0.32 entirely=0.32 str=0.32 man=0.32
seconds=0.32 ba=0.32 intensive=0.32 origin=0.32 letter=0.32 heard=0.32 resolve=0.32 e=0.33 campaigns=0.33 momentum=0.33
personalization=0.33 research=0.33 showing=0.33 fast=0.33 governance=0.33 logging=0.33 side=0.33 corner=0.33
gaming=0.33 door=0.33 decide=0.33 recognized=0.33 identifying=0.33 amounts=0.33 upon=0.33 thinking=0.33 managers=0.33
skill=0.33 francisco=0.33 unexpected=0.33 iso=0.33 las=0.33 pure=0.33 fitness=0.34 b=0.34 wanted=0.34 gaining=0.34
ac=0.34 0x=0.34 driver=0.34 wasn=0.34 leverage=0.34 who=0.34 financial=0.34 projects=0.34 transparent=0.34
established=0.34 updated=0.34 precision=0.34 thorough=0.34 struggle=0.34 worry=0.34 vibrant=0.34 island=0.34
proven=0.34 strict=0.34 listing=0.34 customizable=0.34 mini=0.34 ensures=0.34 grown=0.34 template=0.34 variables=0.34
followers=0.34 meals=0.35 based=0.35 craft=0.35 exp=0.35 exploring=0.35 ecommerce=0.35 digital=0.35 globally=0.35
fully=0.35 continuous=0.35 workflow=0.35 environments=0.35 connection=0.35 sensitive=0.35 protocol=0.35 art=0.35
aspects=0.35 responses=0.35 beginner=0.35 smaller=0.35 square=0.35 again=0.35 po=0.35 expanded=0.35 assistance=0.35
keyword=0.35 relationships=0.35 host=0.35 aims=0.35 animal=0.35 instantly=0.35 frequently=0.36 growth=0.36 demand=0.36
virtual=0.36 providing=0.36 hosted=0.36 efficient=0.36 enterprise=0.36 creation=0.36 serving=0.36 connectivity=0.36
cameras=0.36 da=0.36 hard=0.36 thousands=0.36 documents=0.36 feels=0.36 index=0.36 numerous=0.36 industrial=0.36
accuracy=0.36 examine=0.36 static=0.36 meta=0.36 configuration=0.36 head=0.36 controlled=0.36 pe=0.36 flat=0.36
depend=0.36 tie=0.36 aren=0.37 choose=0.37 strategy=0.37 existing=0.37 term=0.37 loss=0.37 seems=0.37 scaling=0.37
lesson=0.37 old=0.37 p=0.37 must=0.37 face=0.37 eight=0.37 families=0.37 gym=0.37 ons=0.37 millions=0.37 estimates=0.37
beginning=0.37 teach=0.37 commands=0.37 maximize=0.37 setup=0.37 automating=0.37 establish=0.37 widely=0.37 push=0.37
benchmark=0.37 silver=0.37 gets=0.38 taking=0.38 expanding=0.38 friendly=0.38 part=0.38 decisions=0.38 teaching=0.38
unfortunately=0.38 including=0.38 remote=0.38 agent=0.38 recognition=0.38 sub=0.38 messaging=0.38 action=0.38
trying=0.38 stick=0.38 presence=0.38 york=0.38 booking=0.38 u=0.38 buying=0.38 competitive=0.38 basic=0.38 glass=0.38
approaches=0.38 integrated=0.38 contracts=0.38 corp=0.38 improvements=0.38 ha=0.38 pair=0.38 root=0.38 equipped=0.38
newer=0.38 produced=0.38 os=0.38 don=0.39 let=0.39 tools=0.39 r=0.39 social=0.39 was=0.39 words=0.39 getting=0.39
coding=0.39 initiatives=0.39 detection=0.39 frameworks=0.39 move=0.39 tested=0.39 install=0.39 affects=0.39 listen=0.39
portfolio=0.39 down=0.39 selecting=0.39 searching=0.39 url=0.39 integrate=0.39 transport=0.39 competitors=0.39
external=0.39 versions=0.39 offline=0.39 healthy=0.4 solution=0.4 according=0.4 evolve=0.4 development=0.4 self=0.4
sa=0.4 implementing=0.4 reliability=0.4 interface=0.4 conclusion=0.4 testing=0.4 aim=0.4 channel=0.4 perfect=0.4
away=0.4 knowledge=0.4 manually=0.4 tax=0.4 poor=0.4 frame=0.4 explain=0.4 him=0.4 handles=0.4 plumbing=0.4 firms=0.4
simplicity=0.4 functional=0.41 make=0.41 rise=0.41 look=0.41 innovative=0.41 package=0.41 online=0.41 software=0.41
workload=0.41 phase=0.41 interfaces=0.41 specifically=0.41 vertical=0.41 able=0.41 she=0.41 none=0.41 century=0.41
leather=0.41 maintaining=0.41 creators=0.41 included=0.41 excel=0.41 tiktok=0.41 begins=0.41 duration=0.41
introduce=0.41 bonus=0.41 represents=0.41 pool=0.41 aware=0.42 check=0.42 backed=0.42 modern=0.42 quick=0.42
spanish=0.42 plenty=0.42 practices=0.42 visibility=0.42 extensive=0.42 o=0.42 called=0.42 interesting=0.42
encourage=0.42 night=0.42 baby=0.42 given=0.42 minutes=0.42 certified=0.42 maybe=0.42 consumption=0.42 ch=0.42
define=0.42 goal=0.43 benefit=0.43 fo=0.43 corporate=0.43 few=0.43 pay=0.43 combine=0.43 agencies=0.43 assess=0.43
efficiency=0.43 identity=0.43 streaming=0.43 valuable=0.43 gold=0.43 excellent=0.43 techniques=0.43 hand=0.43
decision=0.43 leader=0.43 transforming=0.43 measures=0.43 experienced=0.43 structures=0.43 present=0.43 motion=0.43
iron=0.43 organize=0.43 wider=0.43 limits=0.43 energy=0.44 started=0.44 food=0.44 management=0.44 design=0.44
spend=0.44 reach=0.44 startups=0.44 analyzing=0.44 networks=0.44 own=0.44 raw=0.44 useful=0.44 million=0.44 child=0.44
enhance=0.44 pattern=0.44 instance=0.44 signs=0.44 north=0.44 ongoing=0.44 commonly=0.44 portable=0.44 logic=0.44
width=0.44 metadata=0.44 you=0.45 create=0.45 half=0.45 satisfaction=0.45 ma=0.45 probably=0.45 increase=0.45
ecosystem=0.45 framework=0.45 effects=0.45 error=0.45 blockchain=0.45 much=0.45 lives=0.45 completed=0.45
carefully=0.45 proactive=0.45 regulations=0.45 convenient=0.45 entry=0.45 pain=0.45 created=0.45 extension=0.45
despite=0.45 inches=0.45 pricing=0.46 affect=0.46 event=0.46 language=0.46 generative=0.46 monitoring=0.46
optimizing=0.46 factor=0.46 becomes=0.46 bulk=0.46 mid=0.46 hire=0.46 pick=0.46 property=0.46 charge=0.46 larger=0.46
offered=0.46 operating=0.46 phoenix=0.46 laptop=0.46 trust=0.47 g=0.47 organization=0.47 session=0.47 combining=0.47
eat=0.47 number=0.47 infrastructure=0.47 rapidly=0.47 unified=0.47 database=0.47 datasets=0.47 fabric=0.47 task=0.47
builds=0.47 units=0.47 beginners=0.47 particular=0.47 bu=0.47 objectives=0.47 interactions=0.47 national=0.47
along=0.47 restrictions=0.47 prevent=0.47 format=0.47 azure=0.47 broken=0.47 want=0.48 seek=0.48 whole=0.48
addresses=0.48 scalable=0.48 solve=0.48 latency=0.48 notes=0.48 several=0.48 straightforward=0.48 lots=0.48
although=0.48 pressure=0.48 packing=0.48 cars=0.48 variable=0.48 does=0.49 chosen=0.49 target=0.49 consulting=0.49
same=0.49 humans=0.49 allow=0.49 setting=0.49 compared=0.49 state=0.49 streamline=0.49 states=0.49 lack=0.49
struggling=0.49 applying=0.49 http=0.49 describes=0.49 by=0.5 found=0.5 employee=0.5 popular=0.5 object=0.5
implement=0.5 cross=0.5 achieve=0.5 command=0.5 eliminate=0.5 adding=0.5 etc=0.5 return=0.5 moves=0.5 produces=0.5
activities=0.5 quite=0.5 meal=0.51 early=0.51 industry=0.51 ar=0.51 saying=0.51 cloud=0.51 edge=0.51 streams=0.51
dynamic=0.51 easily=0.51 load=0.51 functions=0.51 coverage=0.51 throughout=0.51 brings=0.51 python=0.51 un=0.51
increases=0.51 module=0.51 delivers=0.52 first=0.52 min=0.52 means=0.52 picture=0.52 adults=0.52 period=0.52 tha=0.52
advantages=0.52 combines=0.52 against=0.52 ideal=0.52 wa=0.52 matters=0.52 pull=0.52 tiny=0.52 ranking=0.52 brown=0.52
san=0.52 la=0.52 associated=0.52 facing=0.52 →=0.52 ownership=0.52 full=0.53 reality=0.53 hybrid=0.53 scenarios=0.53
black=0.53 unlike=0.53 designers=0.53 decades=0.53 expensive=0.53 train=0.53 adds=0.53 focuses=0.53 distance=0.53
designs=0.53 boot=0.53 micro=0.53 rich=0.54 patterns=0.54 multi=0.54 increased=0.54 impact=0.54 improving=0.54
trained=0.54 suitable=0.54 ex=0.54 having=0.54 string=0.54 speaking=0.54 compact=0.54 detailed=0.54 edition=0.54
closely=0.54 take=0.55 ai=0.55 quality=0.55 engineering=0.55 flexible=0.55 git=0.55 automate=0.55 pa=0.55 ve=0.55
integrates=0.55 cut=0.55 recommendation=0.55 someone=0.55 slightly=0.55 memory=0.55 walk=0.55 aspect=0.55 spot=0.56
too=0.56 artificial=0.56 strength=0.56 mobile=0.56 devices=0.56 scheduling=0.56 locally=0.56 reported=0.56 team=0.56
amount=0.56 goes=0.56 robust=0.56 six=0.56 et=0.56 effectively=0.56 dry=0.56 around=0.57 consistent=0.57 evidence=0.57
hr=0.57 french=0.57 reliable=0.57 specialized=0.57 prepared=0.57 ultimately=0.57 manual=0.57 fro=0.57 firm=0.57
doesn=0.57 collective=0.57 id=0.57 versatile=0.57 covers=0.57 sensor=0.57 reusable=0.57 extends=0.57 say=0.58
customer=0.58 dishes=0.58 red=0.58 challenges=0.58 tailored=0.58 gain=0.58 block=0.58 depends=0.58 ones=0.58
powerful=0.58 mentioned=0.58 solo=0.58 chair=0.58 algorithms=0.58 america=0.58 height=0.58 port=0.58 continues=0.59
set=0.59 goals=0.59 customers=0.59 inside=0.59 longer=0.59 familiar=0.59 volume=0.59 unique=0.59 recommended=0.59
sound=0.59 steel=0.59 tracking=0.59 sweet=0.59 cutting=0.59 ergonomic=0.59 be=0.6 organic=0.6 value=0.6 systems=0.6
music=0.6 alone=0.6 gas=0.6 lower=0.6 generic=0.6 stress=0.6 time=0.61 environment=0.61 behavior=0.61 mental=0.61
non=0.61 crafted=0.61 integration=0.61 visual=0.61 basics=0.61 easier=0.61 appropriate=0.61 dimensions=0.61
evaluate=0.61 average=0.61 modules=0.61 technology=0.62 favorite=0.62 journey=0.62 repository=0.62 servers=0.62
climate=0.62 elements=0.62 earlier=0.62 enables=0.62 proof=0.62 identify=0.62 sensors=0.62 count=0.62 regularly=0.62
mapping=0.62 iphone=0.62 at=0.63 students=0.63 align=0.63 less=0.63 single=0.63 console=0.63 effect=0.63 ups=0.63
plants=0.63 cover=0.63 invest=0.63 income=0.63 moderate=0.63 homeowners=0.63 toward=0.64 advanced=0.64 creating=0.64
location=0.64 car=0.64 seem=0.64 spending=0.64 installation=0.64 improvement=0.64 practical=0.65 could=0.65
something=0.65 two=0.65 regular=0.65 requests=0.65 various=0.65 exercise=0.65 temporary=0.65 announced=0.65 lead=0.66
comes=0.66 th=0.66 potential=0.66 hands=0.66 capabilities=0.66 pre=0.66 realistic=0.66 ever=0.66 control=0.67
using=0.67 code=0.67 strategies=0.67 computing=0.67 rather=0.67 runs=0.67 predictive=0.67 intuitive=0.67 extra=0.67
put=0.67 electric=0.67 feet=0.67 lightweight=0.67 exit=0.67 increasingly=0.68 understanding=0.68 offer=0.68
possible=0.68 wide=0.68 though=0.68 yo=0.68 creates=0.68 distinct=0.68 just=0.69 routine=0.69 issues=0.69 feel=0.69
simply=0.69 crucial=0.69 graphic=0.69 default=0.69 query=0.69 foods=0.7 long=0.7 quickly=0.7 times=0.7 exercises=0.7
professionals=0.7 determine=0.7 charges=0.7 damage=0.7 billion=0.7 usb=0.7 supports=0.71 coffee=0.71 concept=0.71
agents=0.71 course=0.71 takes=0.71 addition=0.71 contains=0.71 growing=0.72 attention=0.72 prioritize=0.72 reduce=0.72
response=0.72 organizations=0.72 test=0.72 completely=0.72 h=0.72 were=0.73 execution=0.73 beyond=0.73 lessons=0.73
significantly=0.73 eating=0.74 ready=0.74 faster=0.74 natural=0.74 maintain=0.74 power=0.74 needs=0.75 his=0.75
final=0.75 custom=0.76 developing=0.76 requirements=0.76 instructor=0.76 developed=0.76 begin=0.76 until=0.76
began=0.76 data=0.77 interactive=0.77 skills=0.77 slow=0.77 server=0.77 physical=0.77 requires=0.77 least=0.77
japan=0.77 mean=0.78 shows=0.78 large=0.78 clients=0.78 dual=0.78 end=0.79 strategic=0.79 likely=0.79 those=0.79
five=0.79 going=0.79 low=0.79 types=0.79 video=0.79 resource=0.79 file=0.79 flexibility=0.79 higher=0.79 rules=0.79
proper=0.79 lets=0.79 works=0.8 improved=0.8 changed=0.8 second=0.8 overall=0.8 handle=0.81 through=0.81 models=0.81
type=0.81 involves=0.81 engines=0.81 packages=0.81 driven=0.82 w=0.82 methods=0.82 shaped=0.82 makes=0.83 machine=0.83
processes=0.83 produce=0.83 guests=0.83 re=0.84 concepts=0.84 remains=0.84 complex=0.84 training=0.84 system=0.84
features=0.84 worldwide=0.84 individual=0.84 parts=0.84 wave=0.84 across=0.85 engine=0.85 step=0.85 major=0.85
common=0.85 structured=0.85 clear=0.86 google=0.86 allowing=0.86 capacity=0.86 run=0.87 approach=0.87 performance=0.87
tool=0.87 learning=0.87 directly=0.87 crm=0.87 position=0.87 progress=0.87 revenue=0.88 nearly=0.88 sessions=0.88
plan=0.88 sounds=0.88 version=0.88 lines=0.88 options=0.89 paid=0.89 planning=0.9 over=0.9 native=0.9 tip=0.9
starting=0.9 noise=0.9 released=0.9 develop=0.91 zero=0.91 feature=0.91 math=0.91 said=0.92 specific=0.92 x=0.92
additional=0.92 safe=0.92 without=0.93 still=0.93 among=0.93 l=0.93 following=0.93 usually=0.93 budget=0.93 gives=0.93
trend=0.94 real=0.94 machines=0.94 air=0.94 so=0.95 no=0.95 usage=0.95 keeps=0.95 trip=0.95 both=0.96 core=0.96
project=0.96 effective=0.96 de=0.96 leaves=0.96 need=0.97 level=0.97 analysis=0.97 affordable=0.97 hotel=0.97
promise=0.98 simple=0.98 automatic=0.98 your=0.99 them=0.99 headphones=0.99 function=1 traditional=1 during=1 le=1
nvidia=1 output=1 strong=1.01 especially=1.02 some=1.02 itself=1.02 react=1.02 controls=1.03 require=1.03 $=1.04
key=1.05 multiple=1.05 carry=1.05 making=1.06 comprehensive=1.06 ensure=1.06 might=1.06 way=1.07 which=1.07 from=1.08
offering=1.08 water=1.08 important=1.08 consider=1.08 analytics=1.09 seo=1.09 while=1.1 generally=1.1 people=1.11
before=1.11 researchers=1.11 avoid=1.11 isn=1.12 one=1.12 helps=1.12 for=1.13 have=1.14 %=1.14 cost=1.14 typically=1.14
electrical=1.14 after=1.15 even=1.15 significant=1.15 programming=1.15 then=1.16 s=1.17 plant=1.17 camera=1.17 to=1.18
brand=1.18 users=1.18 easy=1.19 designed=1.19 waste=1.19 these=1.2 different=1.2 instead=1.22 if=1.22 it=1.23 in=1.23
where=1.23 light=1.23 building=1.23 an=1.25 high=1.26 ll=1.26 sometimes=1.26 of=1.27 production=1.28 is=1.29 local=1.3
companies=1.3 or=1.31 small=1.31 will=1.32 t=1.34 include=1.34 known=1.35 clean=1.37 whether=1.37 example=1.37
however=1.37 employees=1.42 :=1.43 offers=1.43 tasks=1.43 and=1.44 moving=1.44 with=1.46 built=1.47 includes=1.47
once=1.49 has=1.52 businesses=1.52 such=1.53 allows=1.53 platforms=1.56 per=1.58 when=1.59 provides=1.59 there=1.6
should=1.6 are=1.62 another=1.62 because=1.62 the=1.64 most=1.64 like=1.67 as=1.68 focus=1.72 each=1.74 a=1.78
rental=1.79 every=1.83 into=1.92 many=1.96 but=1.99 between=1.99 they=2.01 than=2.01 its=2.03 often=2.05 can=2.29
their=2.39 also=2.56 that=2.72`;

export const FIRST_TREES: string = `5

words wordLength linked links bold showing heading endsSentence isCut digits capitals tagsAWord gapBefore gapAfter
inTitle copies isCopy inSummary inData declared_article declared_product declared_collection declared_thread
inBoilerplate depth ownNames parentNames allNames worstNames bestNames in_main page_main in_article page_article in_nav
in_header in_footer in_aside in_form in_control in_item in_table in_code page_code in_figure in_quote in_comments
page_comments in_related in_dialog in_card page_card in_product page_product in_post page_post in_paragraph
page_paragraph said saidBefore saidAfter saidByHeading hint hintOverPage wordsBefore wordsAfter position prosePosition
proseLeft blocksFromTitle wordsFromTitle groupSize groupWordsEach groupShare groupProse groupLinked pageWords pageProse
pageLinked pagePrices pageHint up1_wordsEach up1_linked up1_said up1_hinted up1_prose up2_wordsEach up2_linked up2_said
up2_hinted up2_prose up3_wordsEach up3_linked up3_said up3_hinted up3_prose section_wordsEach section_linked
section_said section_hinted section_prose part_wordsEach part_linked part_said part_hinted part_prose
underHeading_wordsEach underHeading_linked underHeading_said underHeading_hinted underHeading_prose near_wordsEach
near_linked near_said near_hinted near_prose up1_twins up1_prices up1_hasTitle up1_position up2_twins up2_prices
up2_hasTitle up2_position up3_twins up3_prices up3_hasTitle up3_position section_twins section_prices section_hasTitle
section_position part_twins part_prices part_hasTitle part_position

99 99 83 99 83 116 15 57 51 102 80 78 104 66 131 58 17 78 58 103 17 15 66 99 81 58 98 2 97 81 116 114 63 114 0 28 28 79
0 0 51 92 51 63 28 51 0 0 0 0 114 28 114 110 67 12 95 76 12 95 67 101 62 84 84 27 84 15 15 45 0 51 27 25 97 25 27 0 51
0 0 98 12 100 97 108 49 51 100 122 97 27 40 23 81 94 94 71 60 71 81 71 66 94 0 66 78 81 76 78 101 50 5 60 76 76 0 0 76
0 76 130 94 55 89 89 58 121 67 89 112 77 72 11 17 60 67 77 67 11 17 60 67 70 58 77 0 115 47 72 116 111 67 60 115 62 62
73 45 73 67 16 62 0 87 47 16 27 67 15 29 73 0 0 73 4 27 29 103 29 4 87 103 73 73 103 84 84 113 84 76 13 76 41 40 109
119 109 104 109 87 0 60 104 103 87 24 109 104 84 60 119 104 87 9 104 24 28 28 104 51 90 115 115 115 98 125 102 28 123
107 93 104 28 101 93 115 93 123 98 43 70 70 87 70 101 28 90 63 89 89 23 112 23 106 132 89 63 65 46 31 79 79 80 63 0 29
64 127 69 0 11 89 89 32 49 69 11 89 27 27 99 6 60 49 76 118 27 96 86 60 96 27 86 57 27 86 104 51 51 99 51 76 2 27 57 76
35 27 2 62 63 16 28 109 74 1 109 90 1 13 135 104 25 64 74 93 26 26 74 28 28 104 25 109 119 107 26 135 104 110 99 99 25
17 66 25 66 0 96 70 105 102 26 75 26 0 0 0 0 26 70 78 96 26 129 66 105 99 2 104 102 84 84 73 0 80 114 15 0 0 73 73 82
103 95 80 0 0 0 0 51 61 107 80 80 80 134 9 109 80 73 73 27 27 90 51 88 120 71 57 27 11 104 135 88 26 104 115 42 65 71
135 109 39 82 11 88 53 58 94 135 71 42 28 28 88 32 88 28 71 51 53 51 85 85 88 56 110 85 88 57 110 71 96 123 71 110 123
71 110 101 123 28 96 23 109 109 63 77 63 26 63 70 2 127 77 99 99 130 107 116 70 115 107 127 70 99 26 99 107 70 50 127 0
0 109 23 71 67 1 67 95 106 95 26 0 76 76 26 76 67 71 76 67 0 0 0 0 1 71 111 101 76 23 101 95 63 63 74 74 71 108 76 45 0
86 95 76 16 16 102 108 25 0 0 45 73 40 76 73 63 135 73 112 102 129 63 23 63 63 47 113 0 113 123 61 47 47 0 0 63 81 4
127 61 29 133 113 133 61 0 0 0 0 29 113 127 61 63 63 104 42 89 113 113 6 80 6 67 80 63 67 80 0 63 0 101 42 67 67 113
113 113 126 80 52 126 42 101 94 94 26 41 70 127 93 93 93 70 93 47 14 76 70 0 26 0 48 78 131 68 94 10 94 68 10 68 78 2
105 84 84 95 28 19 28 28 106 106 24 102 101 30 19 84 102 108 0 102 102 47 101 106 47 108 19 102 28 101 24 11 88 61 69
104 58 112 104 17 69 33 131 69 58 104 86 6 102 82 102 104 104 69 58 33 58 53 106 86 24 106 88 23 63 63 63 12 84 108 116
84 79 84 57 79 117 24 24 84 116 24 46 63 29 7 57 12 108 0 24 117 120 79 28 109 16 77 25 109 41 70 57 77 16 77 70 37 57
121 116 116 121 124 116 70 81 107 57 35 100 116 58 0 66 62 62 85 80 73 90 80 3 41 87 80 73 123 128 78 62 98 106 80 98
80 87 20 78 27 107 73 73 73 107 106 99 70 127 107 70 70 115 107 0 81 99 82 107 116 116 99 46 0 0 116 127 51 75 116 70
116 107 118 116 70 6 27 27 90 90 78 120 27 45 116 66 116 66 79 55 13 118 124 81 0 9 103 86 0 78 78 66 103 116 78 66 81
74 34 77 77 108 15 97 36 108 77 77 74 116 53 80 15 11 116 15 3 97 97 0 53 116 36 97 58 0 0 0 62 62 67 32 47 103 107 52
92 134 107 91 124 99 113 0 107 67 102 92 101 101 17 47 132 10 134 97 91 99 102 108 108 95 32 95 31 104 91 31 82 12 91
93 31 12 104 82 59 31 0 93 5 82 112 112 104 91 91 95 5 0 23 16 109 109 29 77 29 77 29 116 109 57 45 57 82 80 105 105 77
57 77 116 57 0 29 57 29 87 80 54 116 63 63 74 74 60 69 70 96 0 69 70 70 82 96 24 0 14 0 0 69 74 70 58 24 60 13 97 85 97
31 69 73 62 95 73 73 78 70 51 70 83 70 24 133 72 88 41 88 78 101 98 62 70 72 78 72 51 72 51 73 72 73 23 73 84 110 76 51
95 66 115 95 66 83 125 73 66 66 115 76 84 86 5 86 51 18 60 86 75 60 128 73 95 84 21 135 92 92 93 62 31 18 31 92 11 25
92 12 0 135 0 11 0 0 0 0 91 135 91 92 134 120 92 62 73 60 15 73 75 95 60 29 96 20 73 57 71 15 73 64 73 71 17 112 88 101
95 71 101 29 71 64 29 29 64 28 6 15 50 79 28 76 27 30 99 15 70 27 103 33 132 3 76 99 111 103 38 120 70 120 70 10 81 120
111 79 84 84 13 57 77 76 108 101 97 99 107 102 102 102 77 27 77 77 77 20 108 89 107 20 77 123 89 57 123 0 57 63 63 5 62
107 28 72 0 1 72 28 93 2 102 84 0 0 0 0 102 1 121 102 72 28 84 82 93 30 93 93 109 62 12 57 47 68 57 13 83 13 62 134 132
57 62 12 14 109 109 134 109 14 47 117 47 83 117 132 68 13 83 23 77 106 12 97 99 0 123 123 99 68 77 12 77 17 14 68 0 91
19 99 19 99 12 77 123 68 99 12 58 0 115 77 93 68 115 77 26 116 12 116 77 26 72 31 92 82 72 40 72 64 40 68 82 115 12 19
10 99 99 77 75 23 71 32 102 69 27 71 26 19 26 26 50 37 107 27 27 95 129 26 81 65 1 129 102 26 14 102 95 129 71 39 63 63
16 129 58 66 101 88 99 66 13 13 114 101 10 11 55 0 0 114 66 88 88 89 63 63 112 89 11 11 55 135 47 43 34 105 116 26 79
107 129 115 97 115 55 121 26 116 127 3 105 26 43 26 98 79 129 64 118 83 116 0 74 67 116 67 76 76 76 125 57 116 57 67
106 76 91 74 116 81 57 59 93 128 128 91 57 57 127 81 57 93 76 73 71 71 101 28 64 101 1 80 77 70 28 106 95 31 28 77 1 94
11 129 70 28 0 1 25 1 31 123 2 0 62 57 62 113 101 81 100 86 108 57 88 130 93 113 123 0 30 87 0 94 57 113 93 100 104 101
100 108 87 94 62 23 66 93 5 77 77 33 1 108 29 1 110 99 77 134 110 31 121 66 59 90 90 110 13 93 13 76 87 99 95 99 66 58
81 34 66 27 129 2 68 7 81 103 0 19 0 65 29 27 132 66 103 29 27 27 9 81 58 68 27 0 29 15 28 110 6 28 56 29 30 67 94 0 0
94 107 55 28 55 6 86 107 11 67 28 107 87 62 0 1 6 94 28 49 70 93 102 70 85 30 114 114 36 114 41 94 0 86 70 102 121 90
133 70 53 70 115 3 86 93 0 0 10 121 16 63 116 63 73 118 114 94 10 128 76 123 121 114 76 121 129 61 128 94 10 79 79 129
94 62 0 88 100 128 73 107 105 105 80 103 31 110 107 69 69 26 94 31 60 91 24 103 105 31 69 134 103 80 125 130 103 125
116 134 24 80 71 26 23 101 114 26 89 83 83 105 83 126 43 71 105 17 55 89 89 89 1 1 126 29 105 101 89 71 26 105 101 71
80 69 131 69 94 94 80 17 67 69 11 67 103 80 5 59 1 0 59 11 103 71 80 11 11 131 71 67 69 93 23 1 28 26 134 57 65 57 65
81 26 120 52 81 134 1 28 26 110 57 14 14 120 24 1 81 81 26 57 120 24 16 63 81 67 73 87 100 73 66 63 24 63 60 63 60 66
81 110 87 81 24 100 73 100 100 115 24 24 66 0 0 16 28 29 116 2 75 9 14 96 75 28 120 28 120 53 31 19 34 75 19 128 101
110 31 29 53 58 128 31 27 31 5 114 86 80 80 80 86 125 60 19 114 29 102 125 102 52 107 107 29 86 60 86 86 60 102 29 0 4
107 86 29 16 23 9 80 55 96 68 54 13 98 13 80 43 80 80 99 101 79 101 80 134 43 109 79 43 96 68 98 0 91 99 74 63 12 78 47
47 25 6 6 5 135 135 89 12 135 135 5 129 135 78 26 63 26 78 78 25 22 39 89 129 78 73 70 70 102 70 102 28 25 73 73 28 120
27 134 102 0 0 25 25 60 28 102 28 15 73 0 70 102 28 120 15 110 69 69 69 69 85 113 120 106 84 106 106 93 45 69 64 64 17
86 93 85 106 120 69 110 85 64 106 120 86 93 16 23 33 47 6 85 98 61 61 33 121 107 85 92 53 131 107 47 121 85 47 69 69 79
106 61 69 127 96 11 0 63 70 70 68 96 70 28 25 25 68 28 105 55 25 129 0 0 59 0 10 49 52 76 25 55 0 0 52 0 63 90 67 70 23
114 76 19 67 67 98 49 67 122 98 100 114 98 0 72 111 72 98 72 52 76 100 114 114 35 114 42 0 74 77 7 92 60 103 12 109 109
63 77 29 2 77 95 133 118 107 62 92 107 92 109 77 133 99 92 111 111 82 113 71 63 15 27 10 61 124 63 60 131 68 27 63 129
47 60 123 124 124 87 60 60 87 81 87 129 27 37 53 5 123 80 3 110 127 23 23 80 94 58 111 94 129 10 98 98 0 98 68 81 6 3
68 10 94 32 32 6 52 110 79 27 63 92 92 106 80 80 92 46 98 90 19 93 90 93 80 109 92 92 80 58 109 88 106 92 109 80 114 92
130 92 90 135 13 96 114 94 82 88 24 135 61 13 36 125 29 25 6 88 29 96 84 24 119 54 58 0 24 117 88 31 82 88 15 1 29 12
11 69 43 82 99 106 58 1 131 99 0 77 13 77 69 13 77 123 31 77 12 1 6 29 6 0 0 73 1 0 94 0 20 73 1 13 92 31 60 31 24 92
73 24 92 89 55 79 60 98 97 13 89 79 97 1 13 89 71 17 16 83 98 77 25 101 25 13 106 77 57 71 61 98 57 98 98 98 25 0 0 131
87 107 57 123 25 57 77 73 49 91 15 85 100 111 19 33 106 27 27 111 100 115 111 13 41 73 33 91 13 91 111 91 15 73 73 0 79
108 90 101 13 33 80 33 33 20 33 30 80 12 90 91 109 101 80 13 12 86 122 124 30 101 116 97 97 113 10 107 107 63 103 5 29
121 89 132 0 29 45 29 63 74 25 33 0 0 0 0 0 0 0 112 29 127 89 30 125 103 129 103 71 101 76 66 76 103 67 66 120 57 100
57 46 57 120 62 66 114 0 83 114 62 83 57 57 111 76 101 57 100 100 71 135 16 7 116 102 116 6 94 52 98 53 6 6 29 116 98 3
29 58 53 53 25 94 98 98 71 29 58 102 29 71 1 70 50 135 94 70 69 59 94 53 56 42 69 71 135 52 86 0 53 27 75 111 0 0 27 59
75 69 69 69 110 61 108 105 1 57 57 67 101 67 67 101 78 25 101 51 78 57 108 51 51 1 67 0 110 110 93 67 1 107 2 63 86 66
74 99 7 27 41 0 60 0 86 74 26 74 79 66 0 0 27 0 0 0 66 74 27 107 27 28 86 105 74 110 24 49 24 104 71 71 85 104 28 107
33 0 101 33 71 110 94 104 84 104 107 28 71 97 28 0 0 85 101 7 85 14 23 62 10 99 103 51 25 91 88 62 76 60 51 97 76 105
10 88 26 10 91 25 91 91 61 97 97 103 67 67 23 27 33 94 33 0 108 0 57 114 27 57 48 0 94 0 67 94 94 115 57 0 27 114 114
67 114 67 0 63 21 14 94 97 38 94 78 112 0 114 41 114 78 90 41 57 0 114 0 0 0 0 40 90 49 112 90 94 57 97 31 71 99 104 53
115 103 23 103 49 104 125 86 75 97 64 125 25 31 103 99 64 55 103 0 58 22 130 71 25 104 51 112 11 91 20 49 13 69 10 89
69 112 20 91 45 43 89 69 89 88 29 91 112 91 69 91 30 29 0 19 88 71 63 16 99 62 69 106 68 69 106 16 100 31 63 49 106 31
32 62 69 69 112 62 62 63 20 114 127 63 71 106 65 13 71 75 71 14 76 57 40 75 76 113 57 61 135 81 57 13 88 13 40 76 76
105 61 75 76 105 24 55 24 16 77 25 37 73 57 108 73 25 23 128 132 57 106 77 73 41 113 27 101 93 57 57 108 108 111 111 37
93 57 41 70 104 70 68 10 104 90 57 121 1 0 1 63 57 57 0 0 42 1 0 0 0 0 134 15 70 57 68 85 104 70 66 130 51 103 11 81 95
112 119 103 51 95 103 103 28 12 34 11 28 81 81 81 53 103 59 130 28 79 53 95 11 70 109 110 110 0 58 70 99 0 84 2 65 76
76 109 109 76 0 0 2 65 0 0 110 0 73 25 73 70 99 70 1 26 19 131 26 108 134 78 0 19 102 69 43 102 108 29 29 0 0 69 105 53
78 78 12 69 102 76 29 102 12 71 29 77 58 127 73 102 33 80 73 58 72 24 102 127 29 72 127 84 102 65 102 47 55 24 9 73 84
127 72 55 67 66 56 81 14 67 115 68 94 13 81 110 82 74 27 74 121 107 110 110 94 14 61 76 110 107 95 111 74 107 94 80 57
57 68 28 80 57 28 90 28 123 55 104 135 90 0 90 103 90 68 0 0 57 10 3 57 57 103 68 104 10 76 70 92 96 80 29 7 129 96 58
29 119 0 81 27 27 86 86 76 79 76 24 95 116 40 0 0 95 24 58 19 67 67 76 74 49 131 53 53 72 53 85 66 67 96 0 10 53 10 74
131 104 104 89 53 72 26 89 0 72 0 0 71 19 133 58 101 47 58 120 65 113 72 97 32 32 113 12 86 86 72 97 97 109 113 97 113
133 124 71 0 109 72 0 1 1 102 101 101 77 101 77 109 120 109 128 2 120 120 109 1 101 123 1 102 128 120 1 23 101 0 0 2 23
5 24 110 40 62 56 132 74 99 98 74 121 99 98 64 64 74 90 90 99 110 40 111 98 64 10 121 90 98 74 64 77 71 66 29 29 96 107
77 96 70 97 26 28 29 70 4 114 55 70 105 55 26 77 82 0 0 0 66 84 112 28 1 73 94 121 106 134 106 18 24 123 106 106 73 121
73 24 24 117 94 12 1 135 93 98 93 2 135 106 1 122 24 77 58 1 117 107 67 47 73 1 104 93 81 58 58 117 86 0 0 0 73 73 81
73 93 53 104 53 73 53 93 115 47 66 31 73 120 103 31 33 110 62 127 91 103 47 83 108 90 31 108 127 43 66 43 1 72 91 91
119 119 25 101 73 110 71 73 100 110 73 71 13 61 71 11 27 116 116 110 11 57 27 27 110 82 73 116 84 52 132 13 111 123 113
78 112 64 110 66 33 101 15 4 66 96 110 26 106 101 119 106 81 75 106 62 43 109 135 88 109 101 112 66 112 64 31 110 76 20
108 76 88 66 78 31 135 88 67 78 33 66 76 33 78 133 76 11 76 108 0 108 0 76 78 60 135 107 72 60 28 101 45 72 55 28 91 53
101 0 101 12 95 101 53 107 12 95 9 95 28 28 0 0 76 12 28 28 71 10 1 64 4 119 116 29 98 96 98 29 96 96 85 114 81 1 81
129 12 1 107 132 59 23 98 107 116 119 81 30 31 31 57 80 5 89 57 58 111 115 119 80 115 121 57 89 111 118 57 115 119 40
89 80 135 57 94 80 31 111 70 108 101 125 82 101 108 103 71 108 71 101 11 70 109 0 11 81 52 57 57 108 0 57 103 57 82 81
104 115 71 77 24 87 0 11 110 76 0 0 28 87 93 63 86 66 0 0 0 0 0 24 110 76 114 110 24 93 28 91 76 91 16 70 83 94 70 70
57 128 94 104 94 57 133 104 61 94 24 0 94 119 66 57 104 24 11 24 106 119 31 106 57 49 15 103 67 13 117 28 13 103 65 28
28 57 13 39 67 65 20 65 84 57 57 9 84 0 0 0 57 2 67 0 66 55 1 10 91 78 82 127 66 30 61 128 73 24 91 113 66 43 78 73 1
78 91 40 128 91 37 113 78 24 9 80 70 109 63 66 80 66 13 89 70 71 70 41 109 124 0 0 0 0 106 0 89 0 89 66 118 13 109 124
19 66 89 109 109 109 44 56 125 105 68 42 10 82 67 10 96 57 100 105 64 105 105 67 0 67 57 105 98 44 114 100 67 7 72 67
57 47 57 57 72 72 27 27 31 72 31 85 107 29 47 29 72 29 29 27 89 57 31 29 2 67 19 57 107 103 133 72 103 28 133 116 72 72
13 13 62 103 103 94 133 112 112 112 13 94 53 94 102 102 83 107 28 72 103 70 109 51 94 88 51 94 51 135 100 0 70 19 92 2
0 0 61 135 0 0 0 2 90 108 92 51 0 51 28 72 16 24 29 63 67 75 33 73 75 11 67 133 86 67 73 45 133 105 33 73 83 33 89 24
86 29 33 89 73 29 40 51 12 51 102 76 115 51 76 31 71 123 76 115 69 31 71 123 31 101 60 27 69 78 71 135 27 36 36 61 112
112 63 71 86 51 77 51 77 63 11 11 11 113 113 24 19 24 77 113 63 19 71 24 19 29 24 51 71 71 77 77 71 15 44 114 114 116
82 66 45 89 91 0 97 91 15 73 33 89 73 89 97 66 0 0 66 81 91 15 81 97 44 116 26 67 6 86 131 26 69 70 69 86 121 26 109
109 50 111 111 0 131 0 0 0 26 28 62 111 86 70 50 62 26 77 61 51 107 128 115 128 128 62 29 51 0 110 119 53 29 0 116 0 51
110 116 62 53 119 99 110 99 29 98 61 63 77 76 0 119 76 75 0 0 0 93 77 46 12 93 0 0 0 0 0 0 0 0 76 77 87 87 93 119 75 93
45 4 70 36 107 58 109 77 120 125 117 113 4 11 119 88 77 77 119 20 109 88 101 88 0 19 0 6 0 125 121 16 80 26 135 67 135
41 5 125 63 55 135 12 12 135 46 12 55 95 132 91 67 80 31 63 0 0 135 132 0 84 77 61 13 116 121 105 51 84 61 61 13 105
126 105 105 84 0 123 9 84 13 13 113 61 77 77 51 105 61 109 105 16 90 63 70 70 70 124 70 116 112 102 112 102 112 70 116
10 59 75 63 98 98 102 64 63 63 39 41 116 64 98 24 63 68 82 88 107 105 97 46 14 68 88 24 67 44 66 94 105 76 94 66 76 66
31 88 63 0 31 24 135 94 31 30 77 31 79 86 83 77 79 77 77 79 127 78 78 77 32 59 31 83 31 78 72 83 52 67 131 72 72 127 72
7 83 15 31 99 103 24 69 77 106 77 83 13 99 107 47 97 15 99 63 47 97 15 77 69 99 77 69 24 77 31 16 14 96 105 104 105 73
90 88 96 112 24 24 73 96 135 24 135 73 31 31 31 126 104 104 96 88 112 93 24 24 70 73 128 125 96 61 125 59 73 76 59 47
96 67 94 76 81 0 0 0 61 0 63 67 62 69 76 129 51 70 62 71 104 105 76 96 74 105 85 85 104 77 37 86 76 126 88 126 105 77
105 77 20 73 76 73 76 65 74 46 76 71 104 26 73 26 1 114 83 99 73 66 97 106 117 114 119 119 97 73 26 99 104 83 106 81 83
26 119 26 0 81 26 1 119 23 66 87 61 28 10 57 77 114 75 69 39 114 69 77 57 73 114 87 77 96 77 69 85 1 85 97 10 96 51 74
57 29 26 28 28 84 57 57 80 109 84 110 112 28 26 57 43 104 108 43 135 128 57 0 43 101 14 106 57 79 71 110 102 76 76 64
102 6 11 110 76 18 75 12 82 79 108 69 110 82 76 109 71 71 77 66 0 0 0 0 16 23 25 29 66 3 71 5 12 71 104 104 85 100 104
113 83 3 77 104 71 10 100 113 77 66 83 65 77 111 0 7 0 1 69 57 33 55 69 13 98 98 69 82 69 13 0 21 90 33 98 68 94 68 69
105 57 69 105 69 85 57 79 78 78 14 37 78 91 33 94 33 135 66 48 135 89 33 97 114 89 123 123 66 14 66 78 50 14 123 67 0
78 33 99 72 72 99 33 116 88 76 89 76 76 89 116 72 116 121 76 76 89 76 72 116 72 76 116 72 33 33 121 99 5 12 53 25 75 66
25 111 99 91 99 58 99 53 99 81 75 19 134 101 62 53 85 95 62 103 62 0 4 0 99 16 71 69 103 69 0 14 14 76 71 119 78 71 76
106 78 29 5 108 103 98 12 12 71 68 11 101 0 103 0 0 14 131 99 6 41 40 101 108 57 131 108 28 80 101 80 95 133 95 99 133
51 38 40 11 80 99 28 80 131 40 16 70 84 71 79 84 131 56 0 14 82 78 7 78 90 70 0 71 98 0 14 0 0 0 84 98 40 93 98 0 78 78
38 16 63 44 63 0 97 60 113 97 54 109 59 0 4 19 0 28 0 113 97 4 127 3 56 0 63 0 0 113 0 33 82 45 95 109 95 86 39 95 95
95 33 82 5 11 84 84 91 107 86 109 91 95 106 95 33 11 84 0 120 86 19 27 33 95 81 124 42 94 81 131 95 88 94 94 94 40 94
88 73 33 73 73 124 37 81 73 94 27 94 131 73 74 110 116 69 82 99 69 67 51 80 91 82 82 63 55 51 67 57 63 107 90 57 63 81
91 0 55 55 126 80 56 3 75 75 80 133 80 107 102 133 70 84 116 80 79 116 13 70 102 133 73 102 131 131 45 3 73 79 102 70
80 70 60 19 70 104 77 92 71 55 11 37 77 71 104 109 109 71 108 93 119 109 92 71 104 107 11 107 77 71 93 77 55 26 26 92
19 1 76 91 119 76 51 76 26 112 104 26 128 104 76 51 20 98 119 92 20 61 111 85 112 112 1 98 28 28 55 101 69 63 82 57 80
57 77 86 133 57 55 111 55 125 92 63 55 77 90 25 57 77 101 89 9 101 25 51 66 102 78 92 87 78 69 71 30 78 69 0 78 71 110
71 82 102 130 51 110 87 50 110 0 0 14 96 71 74 16 71 61 103 61 61 86 113 113 71 33 0 135 33 37 103 80 80 0 57 57 69 76
0 0 83 69 135 57 71 69 94 55 90 55 69 70 70 105 89 69 105 73 73 69 116 99 83 111 120 83 62 55 70 62 105 99 111 10 73 69
0 79 14 93 131 10 24 95 99 131 95 83 86 9 106 10 95 95 86 100 10 24 14 83 11 32 100 99 0 106 131 59 47 33 133 72 33 47
72 124 69 90 74 89 89 29 100 19 102 29 57 102 13 86 69 57 57 60 73 90 33 29 57 1 69 103 69 97 103 81 97 135 97 96 91 97
69 85 93 58 97 97 85 55 15 129 69 15 91 97 69 47 69 69 101 101 78 103 77 108 101 33 120 24 15 30 93 33 71 27 89 111 25
71 111 93 60 69 89 71 111 4 24 77 27 65 53 78 53 78 63 68 68 78 68 35 135 78 84 78 78 68 126 12 63 0 5 0 65 53 68 131
68 12 64 78 16 24 61 69 103 102 67 106 103 102 120 102 69 72 23 135 69 103 91 24 120 53 100 4 91 24 53 120 61 59 0 44
51 83 102 102 109 109 24 102 109 129 83 0 25 24 126 104 25 76 76 0 102 24 9 109 0 0 113 76 102 0 70 108 99 60 120 76 4
114 0 76 27 60 108 85 82 85 0 0 0 92 103 0 103 89 52 129 103 70 70 27 103 9 1 9 51 128 81 16 95 110 90 81 1 104 69 104
52 100 107 107 69 1 104 105 87 104 32 1 105 29 107 29 99 70 90 79 31 69 116 113 31 60 70 69 51 105 104 43 10 0 10 13
105 104 105 31 105 43 113 73 113 31 105 78 84 64 57 96 119 46 46 57 87 87 24 57 84 96 111 0 104 57 84 0 29 0 108 57 104
84 87 104 29 24 11 133 89 24 11 60 103 89 24 18 32 60 133 24 103 103 86 43 95 24 23 58 24 56 41 123 95 53 58 95 11 116
80 90 61 28 129 25 28 116 61 80 116 39 61 28 116 21 16 112 6 90 32 80 28 80 92 80 129 4 25 7 124 71 71 31 51 31 29 55
70 51 50 127 47 92 102 115 29 79 90 53 31 16 29 129 128 29 71 55 68 16 115 119 104 119 40 62 124 61 28 104 40 105 61 28
88 40 5 119 105 20 120 64 119 20 28 13 88 62 88 88 62 88

0.804 0.51 1.01 0.158 1.33 11 1 0 0.567 0.0299 1640 0.308 0.899 0.895 0.784 0.219 0 0.719 0.38 0.561 0 1 0.213 0.965
4.5 0.857 2.01 0.25 0.0247 8.5 51 0.711 -0.376 0.908 1000000000 -0.853 -1.17 53 1000000000 1000000000 0.567 0.102 0.202
1.21 -1.55 0 1000000000 1000000000 1000000000 1000000000 0.638 -1.68 0.286 0.414 0.417 4 0.403 2500 4 0.698 0.161 5.2
1.44 0.343 0.906 0.534 0.617 1 1 0 1000000000 0.567 0.183 0.595 0.133 -0.396 2.79 1000000000 0 1000000000 1000000000
2.92 6 0.988 0.029 1.41 0 0.567 0.296 0 0.133 1.42 0 0 8.5 0.801 0.801 3 2.66 3 6.33 2 0.665 0.488 1000000000 0.47
0.438 11 988 0.215 7.41 0 2 2.21 1580 7710 1000000000 1000000000 3290 1000000000 722 0 0.968 0.0431 0.765 0.427 0.54 19
0.794 0.915 0.246 1 3 0.119 0 1.8 0.876 6020 0.876 0.4 0 -0.145 0 817 1.48 95.2 1000000000 0 0 2.13 5 7.11 0.417 -0.145
0.128 1.95 -0.908 0.165 0 0.0672 0.836 0 -2.43 1000000000 0.12 0.00104 0 2.03 0.949 3 1.78 0.0986 1000000000 1000000000
0.0151 0 -1.25 0.467 1.51 0.71 0 0.192 0.561 0.315 0.523 1.68 0.782 0.617 1.46 0.106 826 5 7710 0 0 0.407 0.643 0.788
0.74 0.83 0.019 1000000000 0.39 0.74 2.36 0.7 18 0.675 0.881 0.954 -0.41 0.796 0.965 0 0.0787 0.48 16 -0.964 -1.38
0.856 0.202 0.449 0.054 0.0218 0.595 2.01 16 0.122 -0.3 0.866 0.277 0.898 0.989 -2.1 2.24 2.1 0.235 0.429 0.0259 2.21
0.0192 -1 -16 0.00907 4090 9.4 -0.497 0.215 -0.376 0.93 0.846 0 0.116 0 6.54 1 0.915 -2.46 58 0 0.0062 3 53 413 -1.24
1000000000 0.73 19 0.857 -176 1000000000 0.333 0.635 0.543 0 0 92 0.8 0.915 0.183 -1.77 0.948 0 1.46 0 7710 0 -3.13
38.3 14.5 -0.06 20.8 0.856 22.5 0 -2.4 1.71 0.48 0.567 0.00399 0.839 0.0112 1210 0.25 3.87 0.27 2500 0 1.42 0.03 1.44
-1.24 0 -0.396 0.675 0.393 7.42 0.946 0.215 6.67 4 0.865 0.794 -0.1 4 0.471 1.96 0.127 0.429 0.877 -1.38 -1.17 0.794
0.595 0.915 0.643 0.359 -0.1 0.962 0.413 0.0161 0.804 0.158 0.595 0 0.763 -0.595 0.861 1000000000 3.93 -16 0.881 0.23
0.665 0 0.0808 1000000000 1000000000 1000000000 1000000000 0.76 557 0.394 38.3 -1.64 0 0.763 0.639 0.948 0.897 0.544
0.0888 0.714 0.106 0.141 1000000000 346 0.926 1 1000000000 1000000000 0.0672 0.165 0.0299 1.22 0.558 574 1000000000
1000000000 1000000000 1000000000 0.121 -0.0751 0.0154 1300 1110 346 0 0.174 0.733 5400 0.468 0.523 0.183 -1.25 0.449
0.567 1.96 3 1 0 -3.91 0.5 0.881 0.683 0.78 0.224 0.794 0.0218 0 10 2 0.725 0.292 0 0 0.333 2.57 0 0.857 0.638 0.763 36
0 -0.853 -1.55 1.72 0 2.1 -0.266 1 0.567 0.738 0.567 0.0892 0.393 0.951 0 0.00973 0.783 0.951 0 0.109 8 3.35 0.533 1
0.0359 0.866 2 0.0234 7.41 0.282 -0.497 4.53 0 0.946 0.915 0.536 6020 2.34 0 -3.19 484 0.25 0.481 1 0.839 0.992 0 0.952
11 -1 0.0133 0.136 0.619 4090 0.965 -0.355 0.985 0.952 725 0 0.0806 1000000000 1000000000 0.675 0 4 0.372 1 0.624 0.698
4.91 0.971 -1.64 1000000000 1290 596 0.0289 7710 0.161 71 722 0.949 1000000000 1000000000 1000000000 1000000000 5.13 2
7.11 8.05 1120 0 8.05 0.971 -0.376 -1.81 0.471 0.603 7 1.27 7710 0 1000000000 34.9 0.811 1490 0 0 0.0258 3.11 -0.0577
1000000000 1000000000 0 0.0808 0 7710 0.0672 4.68 0.64 0.00501 0.446 0.197 24 1.21 0 -0.00434 2.08 0.00104 1.46
1000000000 1.34 0.0259 1.03 0.00104 0 1000000000 1000000000 6.61 15.8 0.179 0.721 -1.33 0.4 45 1.21 45 -0.15 1000000000
1000000000 1000000000 1000000000 1.76 0.586 0.446 -0.15 -0.376 -1.81 0.921 0 0.808 1.34 1.46 0 1110 0 0.754 194 0.536
0.711 5400 1000000000 -3.19 1000000000 42.2 0 0.667 0 0.905 0.0511 0.743 0 1790 0 0 0 36.9 0.638 0.0839 0 0 634 0.823
1.04 2.02 0.296 -16 0.17 0 0.0714 911 1700 1000000000 -1.22 1000000000 0 0.0723 0.784 471 0.562 0.361 0.905 891 0.174 0
0.0469 0.25 0.819 0.617 0.0449 0.558 -1.05 0 -0.699 -1.17 1 4.91 11 0.487 8.64 0 0 0.943 0.84 1.89 1000000000 0.0211
0.84 0.0188 2.91 4.15 0 2.24 0 0.103 -1.68 42.2 12 0.5 1.25 -0.0751 81 0.899 0.219 0.0935 0.921 0 30 0.908 0.784 -10300
0.704 0.544 22.5 0 0.0613 0.217 0.319 0.97 0.856 -10 2.32 0.139 0.54 0.0126 8.56 7.85 12 9.42 2.29 0 -0.00434 1.86
-1.81 4 0.975 0.535 51 0.954 24 0.782 0.902 3 0 8 24 0.496 9 12 0 2.08 0.4 0 0 3 2.72 1000000000 24 1 3 24 -0.853 0.733
0 95.2 0.595 0.958 0 -1 0 441 0 2170 4090 0 0.059 0 1 11 19 2 5 1160 74 0.213 0.515 0 0.223 51 0.0849 1000000000 0.405
2.82 -2.43 0.0892 130 0.118 0.59 5400 0 0 0.0452 413 0.315 0.715 19 0.0575 -7.92 1.19 1 474 1.45 273 0.957 0 0.148 4.27
0.277 0.0672 0.0467 0.67 0.0862 64 0.948 -16 0.892 0.136 484 4090 0.0914 0.0721 1000000000 4.5 0.51 0.105 0.0214 4 6
0.875 0 1000000000 1000000000 22 0.823 0.567 0.00287 22 1160 15 0.0721 0 7 4090 3 -1.77 -3.91 0.59 0.963 0.719 3 1.13 0
2 0.47 22 0.47 7 0.00748 6 0 1 28.5 1000000000 0 0.182 2.42 1000000000 0.171 0.438 0.829 1.75 1 0.119 0.794 15.8 0.393
0 6020 295 1.81 1 0.0345 0 1.72 1 1660 0.603 30 0.0126 4400 1 2.5 18 1 0 0 0.0745 1000000000 0.209 18 0 0 0.54
1000000000 1000000000 1000000000 2.82 -2.43 0.711 0 0.00104 1.95 0.136 0 0.00676 0 0 20.2 16 0.948 2.27 1000000000
0.0596 0.913 0.271 0.0412 9.4 8.05 0 0.00104 1 0.667 0 0.0872 32.5 0.666 0.069 1.89 0.403 0.558 0 0.698 0.918 0.822
32.5 0.144 0 4 26.3 1.17 0.891 10 0.97 0.105 -0.485 0.832 53 1.9 2 0.0142 0.116 0 0.936 40.2 26.3 0.995 0 29 0 0 0.788
0.958 0.71 1 1.33 2170 0.589 18 0.292 0.106 0 0.232 0.105 346 0.957 0.981 6020 0.355 515 22 0 1000000000 0.7 0 0.4 0.04
474 0 9 -0.00434 -3.19 0.66 0.393 0.727 62 2890 74.5 1000000000 -10100 920 -1 0.0372 5.3 16 1000000000 0 1000000000
1000000000 -10300 0.771 56 0.857 10 0.39 6 0.133 0.0462 0.438 0.0426 81 0.165 -0.908 0.811 0.0672 0.011 0.108 2890
0.0731 -1 2.84 347 11 0 115 2.29 0 1.39 0.148 4.07 0.0224 0.874 -1 22 0.0469 67.4 0.0112 7 0.567 0.468 25.1 0.272 0
0.0986 0.782 0.2 7710 0.202 0.558 0.73 0.33 0.698 0.213 2.69 0 0.231 0.73 0.117 0.0463 596 0.878 19.9 0 11.9 0.0112 0
-0.145 2.06 0.0556 0.502 9 0.0198 0.971 0.0449 0 0.865 0 0.745 1.9 4.41 0.668 0 0.0062 0.847 1 -0.595 0.0348 4
1000000000 0.892 1000000000 0 1000000000 1000000000 1000000000 1000000000 20.2 0.725 16.6 0 0 7 0.0126 6.12 0.141 0.39
1 0.0555 0.18 0.811 -0.587 1.76 4.53 0 0.038 0.7 4 5 0.67 78 0.038 36 0 0.0935 0.78 2.24 0.403 71 32.6 0.984 48 11
0.467 0.52 19 -1.38 0 1 0 0 -0.266 911 0.856 0 0.898 1 1310 0.856 0.874 0.671 5 0 456 0.804 24.2 2.24 0 9 -16 4 56 0.25
2 3 1.78 7 0.617 0.0449 6 0.0117 1040 7710 1.89 6.59 0 0.405 0.0154 0.0613 0.0354 0.23 2170 -1.77 2170 1040 1 0 1 0.29
0.952 0 359 0.0929 0.994 0.106 0.182 32 0.537 -0.00434 -3.19 2 1.95 0.0109 -0.266 33 1000000000 4.67 18.5 -0.266 1.9
0.25 0.653 0.943 1000000000 1000000000 1000000000 1000000000 0.0525 7 0 0.069 27.7 -0.964 0.998 0.333 -0.0328 0 0.6 1.3
0.958 -2.43 4 0.0117 0 3630 0.355 5 1.99 7 4.14 0 1 0.191 3.53 7 0.25 0.606 0.209 0 0.606 0.0714 0.398 1 0.0411 2.22 0
3 72.4 3 1.73 0 6020 23.4 3 0.029 0.981 92 0.0929 0.866 0.405 3630 162 4 3740 0 0.0625 655 92 3.43 0 0.995 0 0.51 6
4390 0.00994 655 0.51 24 2.95 1000000000 0.0619 162 1.9 51 0.0133 295 -0.462 1 3 18 6020 0.0289 38.1 0.891 0.00676
0.824 1 0 10.2 4 0 471 0.0372 0.33 7 0 0.129 0.92 0.405 1950 0.18 0 4 0 0.14 62 0.183 5 0.665 0 -0.223 0 0 0 0.0721
-0.731 0.183 0.558 4 0.184 28.5 2 7.67 1 0 -0.144 0.167 0.103 0.259 7 71 0 -1.24 -3.19 0 24 0.704 0.696 3.5 2.66 0.405
0.275 15 6 0.939 2.91 1.33 2.5 0 1000000000 1000000000 0.00122 0.696 2.83 1.63 0.71 0.283 5.41 0.0765 0.543 0 0.25 0
0.919 0 0.0192 0 0.987 7 0 36 0.136 12 0.143 0.00355 0.054 0.000602 1 -0.0447 30 0.788 0 0.936 0.501 0.0192 0 2.08 36 1
47 0 0.201 22 1000000000 0.66 0.624 15 0.0247 1490 7710 1580 0 0.515 2 0.0117 0.836 49.7 826 29.1 0.0605 5 28.5 0.7
0.318 0.296 9 3 4.52 0.789 0.869 0.345 2.67 0.714 0.746 4480 0.468 1 58 12 -1.93 78 32.6 6.5 130 95.2 920 -2.1 37.8
0.054 0.918 -0.45 1040 8 0.989 2 24 -1 -0.3 1000000000 8 0 6.93 0.784 0.904 0.03 1000000000 -4.22 0.0117 3.53 0.282
2.24 33.5 0.387 9.75 1.13 0.465 1.72 0 2.02 1.87 0.751 1000000000 0 0.0452 1000000000 0.00767 0.515 1.57 2.2 0.387
0.658 12 0.296 0.826 0.00907 0.982 4.68 0 0.5 1.67 0 2170 162 0.579 5.27 1.81 0.71 7.67 0 0.936 968 0 0.145 0.986 19
0.0268 0 0.449 0.59 0.2 3 1.41 19 1680 0.0707 0.92 0.259 0.958 0.829 0.38 40.3 0 0.566 2.03 0 0.897 0 0 33.5 0.182 53 0
25 26 0.71 -9.69 5 0.0855 1.95 0.7 1.65 -2.4 0.0267 12.5 0.704 471 1.87 1000000000 0.255 1 -0.964 0 0 -0.266 0 0.52 0
0.949 0.982 167 4 0.952 0.05 0.333 -1.05 0.0431 3 1.71 0.136 0 0.913 -0.233 0.277 0.147 -0.248 1000000000 4.67 0 0.968
-0.964 0 -16 1.84 0.103 1700 0.599 0 0.638 0.908 0 0.939 0 0.488 1000000000 6.9 -484 0.0461 19 0.145 45 164 0.564 4090
0.595 0 19.9 1.67 1000000000 1000000000 0.818 2 0 -1.81 30 -3.19 0.0151 0 0.539 0.975 0.361 3 7710 0 1 0.178 5930 19 0
-0.247 1 0.638 0.107 53 24 0 0.968 2.41 1000000000 -0.00722 0.387 5 0.011 0.136 0.819 0.949 1920 1.22 0.28 0.17 0 54 54
-0.462 0.163 0.784 2.01 9.7 18 1.89 0.705 0 -10 0 2.13 3060 0 0 1.51 0 51 0 13 3060 4 0.71 0 13.1 0.815 0 0.169 0.47
2.22 0.819 2.53 0 0.12 9 0.992 0 0.000602 0.543 0.808 0.0797 7.2 4.67 0 0.984 0.562 15.4 0.894 7 -1.64 0.639 27.1 4 940
81 0.784 -10200 0.0282 0.686 346 0 0.285 397 0 0.457 0.182 5400 0 0.994 4 1000000000 -0.71 2.5 0.363 2 194 2 1 0.342 71
0.372 206 2.33 0 6.57 -1.17 0.0289 0 0.0117 12 0.7 4 46.1 -0.1 4 0 19.1 0 5.38 -0.266 0.26 0.145 0.317 0.125 0.25 1 13
7 1 4.5 -0.714 0.465 20 12 0 0.536 3 0.0247 0.468 0.49 0.999 0.468 0.665 3.6 20 -3.19 0.988 -0.791 -0.587 0.73 22.4
0.17 0.029 30.9 24 0.104 0.576 0.994 0.97 0 9 24 0.148 1000000000 1000000000 0 -0.853 0.73 11 0 0.0108 0.174 0.0714
16.2 0 -0.45 1 -0.396 34 0.335 0.0062 0 0 0.00287 0 19 5.2 0.145 0.956 0.255 0.209 0.54 19 0.832 -3.13 0 2 0.286 2.06
194 1790 574 24.3 0 0.849 0 0.882 0.7 0 16 0.0211 0 0.0109 0.986 0.467 14.5 0.727 2.8 31.5 -0.41 0 0.631 1000000000
0.179 0.359 34.9 0.4 0 0 0.0787 346 0.0133 2.02 275 0 8 1.32 27 528 0.12 273 2230 0.839 12 53 13.1 273 0 0 0.209 4 0.12
2.84 2030 0.0224 1000000000 11.2 0.971 0.66 -1.81 4 0.0287 0 0.0188 0.7 0 0 2 0.379 0.892 0.808 24 0.211 0.834 0 24
0.834 0.438 -0.0707 1.86 -1.22 0.0287 0.129 -0.1 0 0 0.29 2 0.215 0.468 -16 1970 0.0258 484 0.0174 -0.3 -1.64 0.365
0.0248 -0.3 3 -3.13 0 0.0407 1000000000 1000000000 1.78 -1.71 1.13 -0.0707 0.0258 -0.0707 1 0.576 1000000000 1700
0.00516 -1.17 3 5 0.145 2 35 -10100 62 0.154 1.95 14 21.5 0.98 49.7 12 0.6 0 81 5 1 0 7.85 2.58 0.0892 23.4 3 -176
0.547 0.599 2 4.15 5 26.5 2.27 0 0 0.871 0.00104 0 0 2.21 1.51 1.03 0.908 1 0.0721 0.877 0.434 0.00293 0.0286 0 0.00839
0 0.113 0.00839 -10200 13 24 1.96 1.83 13 0.177 2.43 2 1000000000 0.783 -16 284 0 14.6 -1 -0.266 -1.64 1.78 275 -0.699
0.967 0.0284 0 7 1000000000 1000000000 2.2 1000000000 0.5 0 0 7710 0.97 0.836 3 40 0 18 5.41 0.848 0.754 -16 0 0.882
7710 0 0.836 0.711 2.92 0 0.124 0 1.19 0.59 0.988 2.64 1000000000 1 22.3 115 1.95 5.77 0 2030 0.999 0.975 0.988 0
0.0936 0 1000000000 0.66 95.2 0 0.847 0.502 2.18 10 0.0203 0.292 3.22 2170 0.71 0.0619 6020 0.957 25 0 0.9 1.95 0.0126
0.136 0.12 0.958 95.2 17 0.51 0.0541 8.11 48 0.0142 0.586 1 2.89 1 -0.23 0.2 0.159 1 0.536 3.32 0.784 17 1.13 -1.81 12
0.00104 0.502 0.0673 5 1 0.019 -0.814 -0.27 0.0452 33.5 0.00907 1 0.534 0 0.564 0 0.0929 194 0 0.145 0.00971 0 0 413
0.0839 -0.895 3.33 0.399 7 0.2 0.577 1.65 1000000000 0.0224 51 1.58 0 1 275 0.667 0.982 0 0 0 0 0.17 53 1.13 0.783
0.0712 0.0412 37.8 346 1920 0.188 0 2.49 0.0731 0 2.02 0.893 1.04 346 0.407 0.00676 0.0625 700 -0.472 0.0357 0.615 1.96
0.0126 0.675 3710 0.985 0.0541 0 0.847 0.0512 0.763 6 3.35 0.0416 0.801 0.571 1.52 24 0.0303 0.159 8 0 9 0.52 0.76 0
0.319 1.11 43.8 0.878 10 0.0152 0 1.03 1000000000 19 0 1.1 0.0062 0.0654 2.29 1 6.57 0.71 4 0.4 2 0.12 0.105 0.898 64
0.54 8 0.626 0.405 1000000000 6020 6 1040 206 8 1530 0.214 0.706 95.2 3 4 0 1.62 3 1000000000 1000000000 0.165 6.78 92
0.638 22 0 0.468 5.5 5 0.847 0.854 -0.587 0.903 13 0.018 0.0555 10 0.102 0.765 0.0431 24 -0.27 2.21 0.133 7 0.0325 7
0.165 5.73 12 0.00328 1 0 0 2.6 2.21 2170 0.405 2.91 0.06 5 42.3 295 0.515 31 -0.0751 0.256 0 2.92 2.74 1.19 -0.595
1000000000 1000000000 0.894 0.12 0.0862 0.789 0 -0.595 0.381 95.2 0.468 0 29.1 1 0.223 0.0596 36.9 0 0.447 2.23 -1.25
1.13 64.7 0.997 0.114 28.3 6 0 0.038 0 21.8 12 4 20.8 1.86 5 0.62 0.576 1000000000 0 1.61 0.59 12 5 0.0503 633 0.964
0.296 0 0.447 0 2780 5 0.984 11.2 0.958 7.41 130 10 3 13.3 0 5 0 32.6 2 0.0745 0.00355 0.743 0.159 0.952 0.0411 -4.02
0.012 0 0.335 1 0.981 1 1000000000 0.7 0 0.467 3.22 0.825 -0.595 0 1000000000 1000000000 1000000000 1000000000
1000000000 1000000000 1000000000 0 0.4 0.753 0.99 0 1 0.012 7 1.6 4 13.1 7710 0.895 722 1.82 0.417 0.117 14 0.644 0.104
0.7 0 0.494 34 3.53 0.372 0.908 1000000000 -0.239 0.926 1.44 2.45 0.494 0.768 10.3 2250 8.64 0.844 0 0.0391 4 0.683 0 0
3 0.122 22 0 0.686 0 1.32 0.00293 0 0 0.71 8 1.81 0 1.33 3.66 0.738 0.335 0.06 0.562 2.21 1.55 41 0.467 0.704 0.951
1.11 1 6.78 -16 0 0.554 0.0000305 347 -10200 2.2 0.771 0 0 0 -10300 12 0.379 0 5.14 1000000000 0.564 2.57 0.995 4.56
1000000000 1000000000 1.42 2.41 0.0797 35 206 81 0.17 -0.0751 2.15 0.949 6.5 0.0117 0.844 0.00168 14 0.794 0.054 4.56
0.139 -0.0577 59.8 0.202 0.139 0 1.13 0 0.0731 7.42 0.496 1000000000 0.314 0.99 2.02 0.58 5 0.0109 0.25 -3.19 34.9 0.5
0.471 0.898 0 2.79 0 1000000000 2.93 1000000000 15.8 0.0913 0.0289 0.771 53 0.34 1000000000 1000000000 -3.13 1000000000
1000000000 1000000000 0.117 0 -1.77 0.136 0.534 -0.964 4.41 0.995 0.66 0.145 17 0 14 0.544 19 2 0.113 0.74 -1.17 0.213
0.964 1000000000 12 0.139 41 0.0954 0.829 0.48 0.975 0.213 0.136 -0.699 1 0.438 -0.358 1000000000 1000000000 0.0462
36.9 0 0.0462 0.0556 0 0.35 0.118 0.981 2.07 0.0731 -0.24 11.2 1.72 -2.43 7710 0.988 0.00399 0.0157 596 0.987 1 0.951
0.0808 0.739 7.36 1.64 17.9 11.2 1.83 0.0402 0 1.68 0.457 0.00168 0 1.65 0 0.982 0.832 36 -0.263 167 0.537 0.951 2.38
0.0117 0 1 0.89 1000000000 0 0.975 0.829 0.143 0.7 36 3.51 0.968 0.997 0.949 0.926 0.977 1000000000 -3.19 0 0.05 0.975
0.0745 0 0.982 0.609 0.0372 1000000000 0.000219 0 0.0164 0.0575 0.31 0 0.494 1000000000 0.638 1000000000 1000000000
1000000000 1000000000 0 0.215 0 0.941 0.215 0.875 0.515 0.00355 0.986 4 0.804 0.794 0.564 0.235 1.68 0 1.75 0 0.74 27
11.9 0.0211 0.133 2 1 1.3 0.0062 2.44 0.875 3 0.0203 0.012 1000000000 -0.472 0 0 2 1.3 0.965 0.202 0 0.5 21.8 0 0 2 170
0.129 0.00328 25 0 0 5.8 0 0 0.894 71 0.985 1.52 0.4 12.2 0.446 26.3 -10200 21.8 0 0.71 1000000000 0 1.1 2 4.11 0 0.804
2.41 47 2.5 418 -10100 26 0 0.85 0.986 0.536 0 9.42 0.874 0 4.14 206 -10200 0.246 4.14 2.82 -3.19 0 0.951 0.823 2.89
135 4.91 2 5 4 0.0154 9 0.0714 2030 0 0 0.00647 1290 1.34 0.537 1.37 0.599 2 0.844 4 0.615 8 0 826 3290 0.493 0.847
0.0211 2650 0.43 20 0 13 0 162 0.405 0 0.468 0.381 0.00814 0.0248 0.405 0 13 1 0.644 3.27 95.2 0.0151 0 2.71 -1.25 19.8
1.76 0.902 0.592 -0.0732 1 9.11 11.7 0 0.746 0.414 0 -16 0.881 347 0 0.276 0.794 0.848 0.106 19 4 1000000000 5.27 0.783
0.191 0.515 1000000000 1000000000 0 5.38 1000000000 1000000000 1000000000 1000000000 0 1 222 0.355 100 0.0193 0.97 4090
0.405 0 0.0166 1.22 0.119 12.5 0.698 0.00663 0.851 1.82 0.202 0.054 1.89 2.3 -1.77 2 0 2 -0.625 4.5 17.4 36.8 0.0768
1.01 -0.32 0 -0.699 1 0.0298 0.811 0.0313 -16 0.733 0.145 0.894 25 -0.472 164 0.0000482 1 0.929 0.25 39 7710 2030 0.958
0.00194 5050 1000000000 1000000000 0.897 20 1000000000 1000000000 0.125 1000000000 0.0248 1.64 0.0672 -1 0.839 2890
6.57 -1.22 0 0.924 0.0289 0.535 0 0.184 1000000000 0 0.14 -10 0.12 0.069 2.24 0.872 0 1000000000 1000000000 142 0.967
0.0768 0.271 0.609 4 263 0.0258 7710 0.7 0.487 9 1 1.33 6020 2.43 0.652 0.468 0.0258 0.964 1020 0.0151 2.81 38.1 13
0.00151 0.652 0.984 8.5 0.00971 0.993 0.0461 39 0.23 0.146 0.0284 12 0.0787 0.576 0.969 0.177 22 0 0.457 0.117 0 28.5
0.0556 0.949 0.204 2540 0.933 6 74 0.2 0.571 0.00242 1.42 0.393 1 0.213 0.0564 0.314 0.399 0.333 -0.247 5050 0.714
0.169 0.998 8.11 0.825 0.0154 0.989 194 0.592 0.515 194 -0.751 346 0.7 -3.84 0.145 -2.54 0.5 0.0133 0.976 0.919 0.753
1000000000 0.991 1.22 0.848 100 1000000000 1000000000 0.644 0.276 2 0.191 0.465 1.22 319 0.976 0.129 7710 -16 0.0412
17.8 194 1.78 0 12 29.3 -0.07 0.52 0.0152 1000000000 6.33 4.27 1.87 3.75 10.7 2500 12 1580 8 0.915 12 0 1000000000
1000000000 0 9 1.48 0 0.417 0.00168 7710 0.0605 0 0.383 0.0298 0.209 115 0 0.223 0.372 0.754 7.94 1000000000 0.333
0.335 0.444 0.393 0.0787 0.74 0.985 0.427 0.0768 82.1 0.665 0.71 1000000000 2.52 1000000000 1000000000 2 0 45 1.19 5.88
0 -0.24 5 6 0.905 67.4 0.133 0 0 -0.176 24 11.9 13.3 8.5 0.781 0.0197 0.997 2.27 0 1.57 0 1 3 1000000000 0.0663 59.5
167 6.5 5.97 0.122 4.56 22.5 515 24.8 95.2 0.896 4 0.896 13 0.109 10 1 0.975 5.13 22.5 0.12 6.78 0.387 1 34 4 0 42.2
1000000000 1000000000 0.0619 0 2 12 0.145 0 5.47 0 1 0 0.666 1.65 0.771 19 0.586 1.95 4 1 0.66 0.922 0.00233 0.405
0.894 0 3.89 -0.0832 4 0 19 0.963 2.08 0.393 25 6020 1 0.179 1.11 0.589 16.2 0.107 2700 11.7 -1 0.0745 0.382 -1.77 1.76
-1 0 0.852 0.0133 164 0.957 0.0133 -0.0707 441 0.0247 1000000000 1000000000 9 0.213 0.98 0.246 -0.233 5.38 0.0467 0.982
19 7.47 0 5.69 0 13 0.425 28.4 12 0.0672 2 0.62 24 12 0 0.163 7 1 0.176 2.49 0.767 1.9 0 0.798 1.96 5.81 0 8 2170
-0.472 6.78 9 0 0.161 0 0.421 7 0.6 1.9 24.2 0.219 -0.24 0 31.5 1000000000 1000000000 1000000000 0.0986 0.0986 17.4
0.0986 1.96 0.0298 0.48 0.209 0.141 0 2.41 0.0218 0 0.665 0.964 0.0467 3 2.01 0.986 0.139 0.248 0.874 0.685 32.5 2.13
0.00337 1.49 0.535 0.893 0.986 1.98 0.721 0.12 0.794 0 6.78 82.1 8.83 26.3 0.5 0.851 0.223 22.5 0.468 0.0564 48 0.272
0.387 0.714 0.576 7 3 -0.0751 1 0.4 2.79 1 18 0.00973 0.667 0.7 2.38 1.65 0.2 0 0.421 51 0.878 0 1 3 2.11 0.641 1.57
0.248 0.116 3 0.109 0.372 0 29.7 1 0 0.117 32 0.0645 -0.714 4.91 42.2 0.294 6.54 28.5 0.0797 10.5 0.874 0.0192 0.675
0.0303 0.319 0.292 14 0.0935 0.895 0.00663 78 0.986 0.145 911 0 2.15 456 2.21 0.895 0.184 0.964 0.0536 2.37 0.996
0.0287 0.139 0.117 5050 0.296 0.359 2 2650 0.0313 2840 -0.263 1000000000 -0.263 1000000000 1770 0.719 1.46 0.0136 0.136
115 -0.587 -1.05 36.9 0 40.3 0.0284 -0.134 9.7 0.0126 3.5 1000000000 8.64 9 0.0942 3.5 0.564 0.05 9 0.155 0.0267 0.698
-1.68 -0.233 1000000000 1000000000 1290 3 -1.93 -0.3 1 0.217 6.5 2 0.179 0.0606 30 1.76 2.15 2.84 2.01 0.71 3.35 3.93
0.036 0.985 8.5 5.57 22.4 1 24 5 0 2 1.14 0 1.65 0 22 0.796 36.8 0 0.28 0.891 0.844 2090 0 0.99 0.515 1.03 1.78 0.0619
0.851 130 0.0133 19 0.317 0.977 10.3 0 0.465 0.595 0.643 0 0.99 273 0.379 0.644 0.734 633 0.903 41.2 -16 1.41 19.8 16
0.0823 16.8 2.15 2.13 19 2.62 31 13.1 0.5 164 0.946 1000000000 0 2.67 0 0 0.465 2.06 1000000000 0.355 1.75 0.819 0.0142
22.4 0.899 0.181 48 95.2 6 0.12 1000000000 0.667 0.145 826 1000000000 1000000000 -3.84 0.906 2.58 1 6.9 0.372
1000000000 1000000000 1000000000 1000000000 1000000000 24 0 722 0.286 0.0564 18 1.9 -1.05 10.4 1580 23.6 0 -16 1.99
0.856 347 1030 0.059 13 0.905 0.794 0.982 0.355 45 0.794 -0.247 0.0000305 14 1000000000 0.968 0.598 0.275 0.515 0.989 9
0.25 11 4.91 0 0 17.8 0.902 0 2 1.89 0.624 12 1 -1.17 3 2.36 12 -0.751 -0.3 0.317 10 0 0.0873 6 0 20 0.984 0.7 0.644
0.174 0.995 1000000000 1000000000 1000000000 0.902 0 0.996 1000000000 0.405 0.0133 7 0.159 7.36 0.493 0.333 0.652
0.0855 0 1.66 3 0.0555 10 19.1 0.42 0.34 0.0192 0.438 0.272 4.67 0.271 13.2 0 13 8.15 0 2.04 0.609 24 0.0787 194 -16
0.0663 -3.19 0.895 273 0.405 4 0.543 817 27 920 0 0.967 3 1000000000 1000000000 1000000000 1000000000 1.96 1000000000
0.543 1000000000 0.71 0.533 0 4 0.292 10 0 0.696 0.981 0.958 0.995 0.933 0 0 5 0.992 993 0 1 0.0823 0.201 0.2 24.5
0.494 0.997 0.936 6 0.705 0.992 0.667 1000000000 0 0.191 0.967 1.55 0 0.997 0.788 0.836 0 18.5 0.372 0.381 0.0411 0.494
0.059 3.57 5.77 0.534 0.856 0.986 22 0.973 0.924 0.0154 0.7 0.0188 0.52 35.6 1.64 0.631 2.79 0.635 0.439 0.811 0.52
0.109 0.457 0 0.902 0 1.68 0 27.7 2.36 -0.266 1 8 82.1 115 5 19 3.53 1.22 2.13 0.875 0 0.0197 0.0449 0.0765 5 0.982
0.00293 0.488 0.0525 0.0525 2.22 0.107 -0.266 38.1 2.51 -16 0.606 0.0731 0.0000305 1.96 0.00399 0.771 0.0112 0.919
0.0596 1 2890 0 0.577 0 1000000000 1000000000 1.37 0.962 1000000000 44 1000000000 0.25 0.922 2.41 0 0.0166 167 0.325
-0.266 4.5 0 7 0.52 1.64 0.00168 0 0.579 0.365 0.0797 0.25 0.372 45 1.71 0 0.118 0 1 0.997 0 0.0198 2.22 0 0.981 10 2.8
0.255 0.447 0.635 0.523 0.872 0 0.121 10 0.325 0.0613 826 0.143 0.567 7710 0.903 6 0 596 0.33 263 0.995 10 0.152 0.784
22.5 1.8 0.183 2 0.0811 3 0.0791 -3.13 0 0 1.25 0.0197 0.0765 1 2 2.8 0.0731 1040 0.202 2170 0.783 0.667 0.333 2.5 1.34
-0.0408 20 0 14 515 0.586 -1.81 0 12 24 0 0.872 13 0.325 2 10 359 2700 41 1 0 0.852 0.951 22 0.0526 0.5 0 0.981 32.5
1000000000 0.0197 13.2 2 0.421 0.0503 0.942 0.809 0.985 0.875 0.179 1000000000 1000000000 0.598 2 2.18 2 7.5 0.255 0 6
-1.22 0.836 0 21.3 0.05 0.665 2 -199 -10100 4.41 4 -0.223 0.733 0.896 0 2.44 28.3 1000000000 0.86 1000000000 1000000000
1000000000 -1.64 -0.266 1.44 24.2 51.8 -16 0 2.41 -0.223 295 -0.453 0.0166 0.169 3 0.0133 2 2 4.14 0 0.0731 18 0.0564 0
0.564 0.52 1000000000 22 1000000000 0.0731 0.547 51 0.35 0.0298 0.0152 0.405 0.894 0.898 1.62 2.74 0.159 -5.1 1 7710
1000000000 0.913 5930 0 1000000000 1000000000 1000000000 1.84 2170 0 4 2.33 1000000000 1000000000 1000000000 1000000000
1000000000 1000000000 1000000000 1000000000 3020 2700 0.833 0.0527 0.746 0.0152 0.995 2.49 0 0 -1 0 0.0721 2.2 0.868
1950 9 16 0 2.04 0 1 0.0152 1.63 2700 1 0.294 0 0.868 1.39 14 1.25 1000000000 0 1000000000 3 1000000000 0 0 0 194 -1.22
0.834 0.00168 0.865 0 2 16 3.22 0.0133 0.0536 7 2 0.176 0 9 0.0042 0.987 1 2.52 0.457 574 0.392 4.11 1000000000
1000000000 0.25 3 1000000000 0.969 162 -0.0751 8 2 1 0.995 0.0487 0.962 -0.85 2.18 12 0.339 0 0.997 0.705 0.000441
1000000000 0 0.174 0.0000856 6 4 0.16 0.408 6020 3070 0 0.493 0.0849 0.606 0.967 0 0.975 -0.376 164 4090 347 16 -16 5
0.191 0.0354 0.191 0.0258 0.614 1160 11 0.217 0.0375 0.00287 -1.81 1.32 2.27 0.0791 5 -0.791 -1.24 0 0 3 2 2.08 7 1.64
0 0.00886 1.25 0.169 0.339 0.00355 0 0.0556 0 1.52 24 0.539 0 0.34 0.488 0.905 722 0.734 0.117 911 0.829 0.28 2.16 -5.1
1000000000 0.832 16 0.962 0.734 0.986 0 592 0.28 36 5.14 2.22 1230 24 1310 3070 12 0.685 0.0287 0.129 515 0 2.94 0.668
1.01 0.891 0.184 59.5 1.99 0 0.876 0.707 49.9 2.52 0.0806 8.5 0 1.33 1 0.811 0.898 1.95 16 -10100 643 9.42 757 1.82 2
0.51 0.0332 0.00337 0.949 5 0.769 4.11 0.257 0.0402 1 968 16 0.995 2430 -10 8 6020 0.995 0 0.0556 3.35 0.997 0.881
0.493 0.00501 0.975 2.29 3.93 0.0935 10 18 0.00276 74.5 0.467 10 0.0303 0.315 0.0426 0.986 0.903 0 0.413 0.794 1 0.447
0.00663 0.6 8 10 -16 0.231 19 16 32 1.83 2 2.65 0.0986 1290 0 0 34.8 0.124 0.771 5050 28.5 1000000000 1000000000
1000000000 -1.33 1000000000 6.61 0.836 4.41 -10100 1770 0 0.0487 1700 7.09 1 0.794 0.819 911 11.7 0.19 0.992 0.0462
0.113 0.881 2430 0 14.5 3020 0 1.1 0 0.995 643 0.997 1040 0 0.00763 5050 0.0151 1770 10 0.54 0 2030 58 0.97 0.605 0.62
-1.22 5.27 0.988 2.22 0.898 0.468 0.763 0.0114 31.3 0 0.994 0.913 0.643 0.165 0.231 -0.223 0.965 0.701 2.6 4.91 5.33
1.99 0.0808 0.744 -0.144 1000000000 15.8 0.224 6.78 0.188 0 0.34 0.12 0.577 -1.17 0.217 0.7 2170 0.539 0.875 6 0 0.815
47 1230 0.515 0.468 0.988 0.04 685 38.3 1430 206 0.154 6.93 0.223 0.205 0.0769 24.5 0.121 0.825 0.494 0.4 0.0289 -0.266
-0.552 0.00198 0.7 0.789 5400 0.788 0.617 0.894 0.031 -1.38 -0.144 0.515 0.0192 0.74 1.89 0.12 0.337 1 0.439 1000000000
0 29.7 0 4.15 0.67 53 6 0.414 0.387 3680 2130 4 0.14 0 0.5 0.414 1290 0 0.0108 2 0.0192 0 2.15 2 0.2 0.105 7710 0.967 6
135 3070 0.148 1000000000 1000000000 1000000000 1000000000 0 0 0.405 0.4 0.696 0 135 2 10 4 0.899 0.6 0.0462 0 0.985
0.0511 0.317 1 685 0.6 19 0 0.136 1.69 1530 0.213 2.07 4 95.2 2.89 1000000000 0 18 7 9 0.0117 0.296 0.00748 -10100 4
2.41 0.767 30 0.105 -10200 7 3 0 0.0172 0.296 0.767 530 0.399 2540 -10 0.936 0.465 35 0.975 263 0.393 0.381 53 0.609
0.199 0.25 0 0.0723 5.17 0.671 0.829 0.752 0.0136 0.436 0 0.0536 0.0797 0.0503 0.133 0.638 0.994 0.828 0.828 0.405
0.167 0.0268 0.0469 0 0 0 0.876 1000000000 0.532 0.0503 0.936 25.1 27.7 0.985 0.871 22 -0.00722 1490 0.981 2650 826
0.71 5 46.5 22 1 1120 5930 0.894 826 3.57 7 8.5 7710 5 18.5 0.964 0.296 2 0.405 0 9 0.00293 -0.595 0.995 0.598 -0.865
7.11 0.726 21.8 0.839 0.704 0.875 0.0768 0.000599 1 0.995 0 0 9.4 4.41 0.335 0.036 0.0245 4.93 0.561 3.18 1000000000 0
3 0.958 0 4 206 2.18 71 7 0.125 0.0556 722 7 0.157 0.248 31 1290 12 0.0723 1.33 0 2.72 1.95 0.0224 3 3 24 31.2 2 13.1
1000000000 2.13 1000000000 7 0.0556 0.262 0.898 0 0 0 13.1 2.41 0.232 0.953 2.33 -2.54 1640 8.05 2230 0.155 5 0.98
0.405 45 0.567 0 0 1 4400 0.51 -0.699 1110 0.894 0 0 -16 0.929 1 24 0.998 0.784 0 36 0.05 0.0654 0.199 0 0.493 0 222
1000000000 6 -0.0832 1000000000 0.167 1000000000 1000000000 1000000000 0.943 2.15 0 1.04 0.389 92 0.0575 0.09 0 0 4.11
0 -0.791 167 0.0114 -0.06 0.586 0.255 0 0.958 -1.12 3 0 0 167 -0.625 111 2.27 0.949 0.179 0.177 2 0 1000000000 -0.791
1000000000 1000000000 2.52 1000000000 0.0503 0.0435 0 0.155 0.407 0.0942 22.5 0 0.957 0.879 0.558 0.964 0.0142 0 0.0313
0.878 0.106 40.2 0.00443 18.7 0.209 20.2 0.995 34 0.0245 0.797 0.0313 0.969 1000000000 5 40 0 3.51 0.797 0.0942 11 3 0
0.488 28.5 0.784 0.155 0.615 0.638 0.686 0.829 0 0.686 0.615 0.421 0.752 0.0808 0.165 5 0 20.5 0.031 0.982 -1.77 0.968
0.707 0.0467 0.54 0.0564 18 263 0.0192 0.981 206 0.00168 0.0166 413 20.2 0.0247 0 0.536 0.836 0.0731 0.754 0.145 3.6
0.0862 0.963 0.0117 1 26.3 4.52 1000000000 0.00216 0.0133 0 940 0 0 0.00287 0.995 633 45 700 0.756 0.122 17 2890 0.343
22 3060 7 12 9 -1 0.0613 45 0.118 0.0407 0.302 0.188 0 1 0.0986 24 0.0461 -1 194 -1 0.727 0 4090 0.794 218 0.577 13
0.0133 0.0313 0 4390 10 0.413 0.992 0.733 21 0.297 1.9 0.0152 0.0663 0.0243 135 0.6 0.05 1.25 0.952 95.2 2 2.41 6020
0.000602 0 -0.714 0.00676 0 6.78 2360 23.6 0.25 4480 0.202 1680 0.0808 0.0197 0.981 0.76 6 0.6 826 0.0166 0 0.924
0.0152 0.018 0 -1.33 2.11 0.036 0.446 0 8 2.21 -0.134 -0.266 0 13.1 13 1.64 0 0.465 633 0.592 515 22.5 0 0.537 0.0431
5.33 0.836 16 0.0796 5.41 0.00216 295 0.984 0.223 0.844 6020 7.41 0.951 0.043 59.8 0.76 0.0731 0.763 0 0.199 0.0712 0
0.308 81 4 0 0.493 16 1000000000 0.0469 9 0.248 15 0 0.122 0 0.00399 0.894 0.49 0 0.0161 1000000000 1000000000 0.0625
5.3 4 0.877 0 4 0.0849 1.75 0.491 -0.85 2.06 1.34 2.35 15 0.0503 1000000000 0.64 0 0 0.874 633 3710 32 0.7 0.537 62
5050 1000000000 1000000000 2.22 170 0.919 0.414 135 2 0.982 0.0133 0.31 0.0042 263 1480 2330 0.339 0.71 -10100 0.999
0.038 0.194 -10300 15 0.405 1.49 41.2 10 0.0884 2.41 0.836 1310 4.14 0.14 0.995 36.9 0.118 0.031 62 1000000000 53 0.05
0.429 0.424 0.276 14 0.999 0.965 0.894 0.992 1.01 2.8 0.043 1.96 0.2 0.558 0.915 17.3 0.17 0.143 7 0.167 1.62 0.667 0
0.104 0.666 1000000000 42.3 0.383 2.65 0 0.0503 0 27.7 0.832 0.0411 46.5 6 21 0.449 0.919 0.971 0.635 0.589 0.956 0
0.0354 1.62 0.515 0.0135 4 8.77 9 0.739 0.644 0.849 0.0555 0.101 0.671 0.335 0.494 6.24 206 1.22 41 0.133 0.363 15.8
0.0114 0.64 0.0345 5.3 2.18 0.0745 41 0.113 2.41 0.857 0.0402 0.0197 0.393 0.836 5 0 170 5 5.8 0.165 -10100 0.0188 54
81 19.8 16.8 0.148 2.44 1430 2.15 21 0.0503 9 11 2 0 2.58 0.797 4 2.38 0.846 48 -1.24 21 11.7 2.72 2.43 71 0.99 48 48
0.0631 13 359 -1.77 2 0.335 0.184 0.00293 0.719 2.59 592 367 0.199 3630 0 0.109 0.148 0.929 0.493 0.171 891 0 7 -0.791
1000000000 0 1000000000 20 0 232 0.824 31.2 3 47 0.719 0 11 0.408 62 2.3 0.387 0.977 5.69 2.24 0.103 5 0.0211 206 67.4
0 0.211 -10300 0.182 13.2 18 9 0.00293 0.0596 0 20.2 19 0 34 1.51 1.14 1000000000 0 0.121 0.47 0.0135 0 0.933 0.675 18
0.0174 0.946 4 -0.0889 1000000000 0.7 8 0 0.996 1.62 3020 596 1000000000 0.387 15 0 0.0357 1000000000 1000000000 2.19
4100 0.0299 79 -16 1.41 0.92 2.43 4 5050 0.0631 0.908 1000000000 1490 -5.68 -0.814 0.826 0.154 0.0247 0.973 1000000000
1000000000 1000000000 0.138 2.51 1000000000 2.44 0.846 0 12 2.18 634 1480 4.27 1.95 0 6.5 0.174 0.0731 2 20.5 0 0.0942
0.0294 0.449 46.1 4 0.899 -10100 0.313 0 0.223 0.0271 0.169 -176 6.78 0.213 0.819 0.04 0.769 0 6.33 0.339 1.11 0.986
0.335 0.898 -16 0.101 24 0.986 81 3 2.44 0.484 -0.814 557 -10100 0.0314 0.767 0.921 0.12 0 1000000000 0.276 7 0.339
0.48 0 0.584 0.999 0 1.95 0.272 2.12 0.932 0.905 0.0575 0.98 3 0.145 56.2 0.157 0 0 0.568 0.12 0.019 14 0.494 0.995
8.74 5.33 1000000000 0.74 0.844 0.998 1000000000 1.11 1000000000 1 0.67 0.881 0.975 0.12 0.996 0.984 10 0.5 45 0.964 7
0.0909 2.21 2.65 0.894 9 0 0 -0.41 1 17 2.81 2.65 31.5 0 0.558 21 0 1.75 15 0 0 0.152 0.259 0 1.34 0.259 0.667 5 130
0.31 -0.453 -0.699 0 1.3 -0.751 3 2.18 474 8 0 1.37 -0.751 3 0 0 0.0251 0 0.145 0 779 -0.396 940 0.577 346 24 0 1.76 0
5 8 13 0.0062 0.0166 0.986 0.76 0.00216 284 0.00399 0 0.892 0.00839 0.745 0.0525 0.161 1.62 0 0.984 0.564 0.484 0 0.71
7 1 0.872 1 0.0431 0 0 0.161 0.157 0.881 0.465 0 4.14 6 0.32 -0.358 0.769 0 0.705 0 -0.134 1.72 0 0 0.0373 0.43 0 4 4
0.106 0 -0.497 3 0.447 6.52 0.319 2.37 4.68 0.319

-0.031 0.018 -0.148 0 -0.109 -0.02 -0.032 0.019 0.031 -0.024 -0.091 0.022 0.053 -0.041 0.012 -0.056 -0.094 0 -0.025
0.028 -0.041 0.011 0.065 -0.005 0.129 0.027 0.052 -0.029 -0.032 0.023 -0.046 0.006 -0.138 0 0 0 0 0 0 0 -0.086 -0.013
-0.019 0.02 -0.026 0.062 -0.03 0.031 -0.011 -0.074 -0.012 0.02 -0.028 0.029 0.084 0.023 0.021 -0.031 0.069 0.131 0.01
-0.047 -0.006 0.03 -0.123 0 -0.012 0.006 0.008 0 0 0 -0.071 0 0.029 -0.01 -0.043 0.006 0.038 -0.008 -0.018 0.033 0.064
-0.021 -0.055 0.003 -0.016 0.016 0.032 -0.025 0.118 0.058 -0.014 0.033 -0.033 0.014 -0.02 -0.066 -0.027 0.022 0.017
-0.065 0.06 -0.016 0.048 -0.028 -0.056 0.009 0.057 -0.064 0.107 0.01 -0.123 0 0 0 0.016 -0.005 -0.026 0 -0.002 -0.086
0.01 -0.003 -0.043 0.007 0.085 -0.013 0.017 -0.034 -0.11 -0.004 0.005 -0.015 -0.006 0.039 0.049 -0.03 -0.051 0.006
-0.005 -0.084 0.002 0 -0.004 -0.069 0.031 -0.007 -0.014 0.065 -0.036 0.004 0.024 0.102 0.036 -0.044 -0.017 0.027 -0.056
0.01 -0.11 0.003 -0.086 -0.02 0.013 0 0 0 -0.045 -0.007 -0.073 -0.006 -0.024 0.028 0.015 -0.06 0.028 0.073 0.014 -0.042
-0.065 0.001 0.035 -0.017 0.001 0.106 -0.01 0.023 -0.047 0.005 -0.011 0.011 -0.107 0 -0.021 0.009 -0.031 -0.072 -0.087
-0.002 -0.016 0.003 0.053 -0.009 -0.031 0.01 -0.057 0.002 -0.032 0.027 -0.006 0.058 0.03 -0.011 -0.037 0.018 -0.009
0.049 0.096 0.007 0.009 -0.051 0.047 -0.009 -0.102 -0.002 -0.022 0.017 0.003 -0.064 0.027 -0.007 -0.062 0.008 0.023
-0.017 -0.009 0.061 -0.028 0.014 -0.025 0.02 -0.012 0.043 -0.012 0.047 0.014 -0.031 0.034 -0.017 0.006 -0.033 -0.024
0.017 0.052 0.094 -0.012 -0.073 -0.021 0.016 -0.105 0 -0.004 0.002 0.002 -0.028 0.05 -0.019 -0.002 -0.045 0.004 0 0.045
-0.02 -0.06 0.007 -0.013 0.012 -0.085 -0.013 0.039 -0.017 0.011 -0.047 0.084 -0.005 0.017 -0.027 -0.021 -0.096 -0.019
0.006 0.004 -0.054 0.018 -0.02 -0.046 0.004 0.028 -0.019 0.009 -0.03 0.035 -0.011 0.027 -0.003 0.054 -0.005 -0.051
0.008 -0.003 0.018 0.014 -0.03 0.089 -0.003 -0.018 0.037 -0.042 0.006 -0.093 -0.008 0.012 -0.014 -0.017 0.004 0.017
-0.002 -0.057 0.023 -0.03 0.014 -0.011 0.05 0.006 -0.043 0.015 0.063 -0.056 0.006 0.048 -0.024 0.091 0.004 -0.02 0.011
-0.076 0.002 0.002 -0.015 -0.002 0.013 -0.088 0 0 0 0.006 0 -0.004 0 -0.083 0.012 0.017 -0.04 -0.038 0.012 -0.082
-0.002 -0.003 -0.079 0.027 -0.015 0.008 -0.042 -0.009 0.066 0.021 0.066 0.088 -0.011 0.006 -0.036 0.032 -0.012 -0.088 0
0 0 0 0 0 0 -0.043 0.021 -0.007 0.063 -0.012 -0.071 0.017 -0.051 0.028 -0.019 0.014 -0.043 -0.04 0.017 0.052 -0.017
-0.023 0.044 0.088 0.01 0.023 -0.003 -0.039 0.008 -0.024 0.039 -0.079 0.012 -0.04 0.011 -0.014 0.038 0.001 -0.036 0
-0.064 0.047 -0.009 0.016 -0.043 0.021 -0.031 -0.058 0.012 0.012 -0.042 0.001 0.057 0.003 -0.054 0.031 -0.017 0.043
-0.041 0.083 -0.008 -0.085 -0.015 -0.036 0.01 -0.002 -0.048 0.015 -0.007 -0.065 -0.025 -0.008 0.032 0.008 -0.025 -0.009
0.049 0.018 -0.022 0.047 -0.011 -0.021 0.015 0.008 0.063 0.009 -0.031 0.035 -0.022 -0.022 0.026 -0.003 0.075 -0.069
0.001 -0.028 0.024 0.015 0.058 -0.026 0.011 0.075 0.011 0.019 -0.019 0.031 -0.012 0.006 -0.037 0.016 -0.017 -0.086
0.004 -0.049 0.016 0.03 -0.014 -0.028 0.003 -0.002 0.009 0.06 0 -0.004 0 -0.037 0.013 0.047 -0.021 0.016 -0.047 0.037
-0.027 0.002 0 -0.001 0 -0.084 0 0 0 -0.026 0.042 -0.031 0.013 -0.014 0.019 0.001 -0.056 0.028 -0.022 0.036 -0.023
0.009 0.077 0.022 -0.047 -0.081 -0.001 0.007 -0.008 0.007 0 0 0 -0.057 0 0.008 -0.013 -0.004 -0.042 0.031 -0.023 -0.025
0.023 -0.051 -0.008 0.049 0.009 0.004 -0.051 0.074 -0.012 -0.03 0.006 -0.044 0.003 -0.008 0.032 -0.048 0.004 0.025
-0.015 0.008 -0.065 0.01 -0.014 0.027 -0.023 -0.027 0.007 0.066 -0.007 -0.014 0.041 -0.081 0 0 0 0 0 0 0 -0.045 0.002
-0.005 0.007 0.011 -0.015 -0.005 0.049 -0.079 0 -0.035 -0.002 -0.01 0 0.019 -0.004 -0.049 0.004 0.014 -0.016 -0.022
0.021 0.007 -0.025 -0.016 0.027 -0.031 -0.008 -0.037 0.007 0.042 -0.008 0.032 -0.022 -0.022 0.004 0.069 -0.013 0.029
-0.023 -0.075 0 0.01 -0.012 -0.009 0 0.012 -0.003 0.004 -0.054 0.024 -0.023 -0.022 0.015 -0.063 -0.022 0.031 -0.006
-0.031 0.016 -0.044 0.001 0.012 -0.015 -0.007 0.029 0.018 -0.038 0.063 0.004 -0.028 0.021 -0.004 0.003 -0.078 -0.013
-0.017 0 -0.004 0.022 -0.046 0.006 0.01 -0.029 0.01 -0.063 -0.021 0.021 0.02 -0.021 -0.05 0.005 0.007 -0.038 0.036
-0.004 -0.013 0.015 -0.037 0.002 0.009 0.049 0.062 0.001 -0.067 -0.009 -0.002 0.01 0.022 -0.006 -0.02 0.003 -0.048
0.006 0.019 -0.009 -0.022 0.015 -0.032 0.004 -0.024 0.024 0.001 0.058 -0.042 0.003 -0.013 0.021 0.007 -0.065 -0.031
-0.002 -0.004 0.04 -0.038 0.014 -0.045 0.003 -0.006 0.012 -0.024 0.012 0.031 -0.004 0.058 0.002 0.023 -0.01 0.021
-0.024 -0.004 0.034 -0.006 -0.074 -0.007 0.007 0.01 -0.002 -0.007 0 -0.042 0.002 0.012 -0.008 -0.02 0.001 0.029 -0.011
-0.031 0.007 -0.011 0.044 -0.016 0.032 -0.062 0.003 0.019 -0.01 -0.053 -0.008 0.04 -0.003 -0.032 0.002 0.036 -0.006
-0.046 0.012 0.064 -0.016 0.011 -0.027 -0.076 0.001 -0.003 0.008 -0.007 0 -0.002 0.015 -0.007 0.028 -0.032 0.009 0
-0.071 0.007 -0.006 -0.027 0.001 0 -0.047 0.061 -0.003 0.008 -0.04 -0.037 0.002 0.032 -0.017 0.052 -0.013 -0.019 0.01
0.013 0.065 -0.023 0.012 -0.046 0.007 0.029 -0.003 -0.014 0.002 0.018 -0.003 -0.076 0 0 0 -0.026 0.025 0.033 -0.02
-0.059 -0.008 -0.034 0.001 0.052 -0.011 0.018 -0.021 -0.032 0.001 0.014 -0.007 -0.038 0.001 0.012 -0.004 0.02 -0.003
-0.014 0.001 -0.066 -0.001 0.005 -0.005 -0.019 0.002 0.017 0 -0.027 0.009 0.001 -0.049 -0.008 0.038 -0.01 0 -0.022
0.023 -0.05 0.001 0.029 -0.007 -0.022 0.016 -0.004 0.039 0.013 -0.052 0.066 0.013 -0.025 0.026 0.043 -0.005 -0.028 0
-0.036 0.004 0.009 -0.038 0.016 -0.012 0.003 -0.07 0.022 -0.002 -0.005 0 0.037 -0.02 0.071 0.019 -0.032 0.001 -0.001
0.01 0.002 -0.056 0.003 0 -0.006 0 0.019 0 -0.066 0 0.015 -0.025 0.014 -0.002 -0.03 0.006 0.034 0.003 0.001 -0.043
-0.021 0.029 -0.051 -0.002 0.041 0.009 0.013 -0.039 0.06 -0.001 -0.015 0.003 -0.021 0.012 0.032 -0.012 0.004 -0.048
0.012 -0.007 -0.048 0.005 0.013 -0.004 -0.003 0.026 -0.024 0.006 0.011 -0.042 -0.038 0.016 0.028 -0.024 -0.028 0.001
0.031 -0.01 -0.03 0.006 0.01 -0.004 -0.037 0.005 0.027 -0.015 -0.037 0.015 0.055 -0.002 -0.022 0.008 0.05 0.015 -0.041
0 -0.017 0.013 0.051 0.005 -0.027 -0.001 0.02 -0.004 -0.008 0.009 0.002 -0.075 -0.009 0 0.016 -0.001 -0.003 -0.067
0.008 -0.002 -0.007 0.018 0.003 -0.034 0.03 -0.009 -0.02 0.004 -0.068 0 -0.002 0.003 0.003 0 0 0 -0.015 0.028 -0.041
0.012 -0.01 0.031 0.007 -0.038 -0.035 0.006 0.008 0.046 -0.012 -0.046 0.023 -0.01 -0.013 0.007 0.066 -0.007 -0.021 0.03
0.001 -0.024 -0.062 0.003 -0.031 0.009 0.001 -0.039 0.039 -0.018 0.003 -0.039 -0.004 0.007 -0.018 0.028 0.002 -0.036
-0.013 0.025 -0.06 0.004 -0.025 0.027 -0.012 0.051 0.06 -0.003 -0.035 0.025 0.013 -0.041 -0.008 0.025 -0.016 0.022
-0.037 -0.005 0.001 -0.043 -0.017 0.023 0.029 -0.015 0.053 -0.006 -0.006 0.021 -0.049 0.009 -0.069 0.001 0.005 -0.006
0.007 -0.03 0.032 -0.009 -0.05 -0.003 0.014 -0.01 -0.009 0.041 0.005 -0.028 -0.017 0 0.014 -0.005 -0.059 0 -0.002 0.001
0.003 0 -0.02 0 0.018 0 -0.003 0 0.015 -0.025 -0.033 0.008 0.006 -0.04 -0.006 0.042 0.012 -0.021 -0.046 -0.006 -0.01
0.021 0.002 -0.02 -0.05 0.005 -0.009 0.012 0.026 -0.021 -0.028 0.009 0.02 -0.008 0.005 -0.03 0.001 -0.038 -0.017 0.006
0.027 -0.021 -0.04 0.02 -0.037 0.019 0.056 0.013 0.016 -0.001 0.001 -0.003 -0.005 -0.049 0.006 -0.002 -0.056 -0.004
-0.024 0.022 0.001 -0.017 0.026 -0.008 -0.023 0.002 0.01 -0.004 0.037 -0.008 -0.013 0.006 -0.025 0.023 -0.03 0.011
-0.024 0.015 0.054 0.019 -0.005 0.026 -0.024 0.006 0.003 -0.045 0.009 -0.012 -0.017 0.001 0.03 -0.011 0.017 -0.021
0.003 -0.061 0.034 -0.021 -0.026 0.007 -0.026 0.015 -0.043 0.005 0.048 -0.016 0.032 0.003 -0.002 -0.065 0.024 -0.008
0.007 -0.04 -0.014 0.023 -0.006 0.031 -0.031 0.008 -0.064 0 0 0 0.003 0 -0.002 0 0.04 -0.007 -0.032 0.003 -0.038 -0.01
0.017 -0.021 0.012 -0.018 -0.011 0.034 0.045 -0.001 -0.019 0.015 0 -0.053 0.006 -0.004 0.006 -0.02 -0.008 0.022 0.025
-0.003 -0.009 0.002 -0.051 -0.008 -0.016 0.014 0.022 -0.003 0.009 -0.029 -0.035 -0.008 -0.008 0.032 0.049 0.014 0.012
-0.015 -0.009 0.017 -0.021 0.002 0.013 -0.002 0.003 -0.034 0.012 -0.019 -0.002 0.025 -0.023 0.016 0.018 0.046 0.01
-0.02 0.014 -0.033 0.01 -0.003 -0.056 0.003 -0.017 0.002 -0.006 0.019 -0.024 0.016 -0.058 -0.001 -0.001 0.012 -0.009
0.003 -0.006 0.027 -0.014 0.006 -0.034 0.001 0.003 0 -0.011 0.014 -0.007 0.054 0.015 -0.005 -0.028 0.005 -0.05 -0.014
0.02 -0.026 -0.017 0.014 -0.056 0.01 -0.014 0.013 0.045 0.001 0.013 -0.016 -0.001 -0.037 0.03 -0.017 0.005 -0.041 0.018
-0.038 0.043 -0.009 -0.01 -0.046 -0.014 0.022 0.028 -0.017 -0.026 0.012 0.023 -0.031 0.011 0.05 -0.023 0.02 0.026 -0.01
-0.003 -0.059 0.016 -0.019 -0.027 0.012 0.022 -0.005 -0.004 0.01 -0.037 0.001 -0.013 0.007 0.045 -0.002 -0.058 -0.004
0.005 -0.002 0.011 0 -0.004 0 0.002 -0.029 0.017 -0.018 -0.04 0.002 0.006 -0.006 0.009 0.041 -0.015 0.015 -0.022 0.018
0.022 -0.012 0.009 -0.023 0.017 -0.007 -0.072 -0.021 0.008 -0.006 0.004 0.033 -0.029 0.017 0.033 -0.006 0 -0.05 -0.009
0.028 -0.042 0.004 -0.06 0.003 -0.008 0.015 -0.011 0.01 -0.056 -0.002 -0.02 0.008 0.018 -0.006 -0.01 0.001 -0.001 0.006
0.022 -0.002 -0.003 0 -0.048 0.005 -0.009 0.025 0.006 -0.032 0.041 0.001 -0.045 -0.002 -0.02 0.017 0.014 -0.005 -0.043
-0.015 0.003 0.063 0.017 -0.009 0.013 -0.003 0.005 -0.026 -0.001 0.005 -0.047 0.002 -0.005 0.031 0.01 -0.022 -0.04
0.002 0.016 -0.013 0.01 -0.001 -0.065 0.002 0.022 -0.007 -0.048 0.003 -0.015 0.021 -0.026 0.019 -0.002 0 0.058 0.002
0.003 -0.011 0.013 -0.003 0.002 -0.02 0.033 -0.01 -0.039 0.001 0.005 0 -0.009 0 -0.001 0.003 0 0.018 -0.004 0 -0.022
0.002 0.024 -0.002 -0.054 -0.002 0.008 -0.014 -0.006 0.018 0.006 -0.029 0.003 -0.053 -0.013 0.02 0.011 -0.03 -0.019
0.024 0.041 -0.005 -0.018 0.012 0.006 -0.02 0.033 0 -0.037 0.006 -0.009 0.012 -0.004 0.039 -0.02 0.013 -0.052 -0.013
0.013 -0.007 -0.01 0.025 -0.026 0.005 -0.058 -0.006 0.01 -0.014 0.026 -0.013 -0.038 0.001 -0.007 0.035 -0.016 0.002
-0.022 0.007 0.025 -0.008 0.005 -0.006 -0.05 0.001 -0.038 0.007 0.012 0.044 0.023 -0.002 -0.042 0 -0.005 0.011 -0.044
-0.007 0.009 -0.024 -0.002 0.014 0.024 -0.002 -0.008 0.005 0.003 0 0.001 -0.013 -0.052 0.003 0 -0.046 0.043 -0.004
0.003 -0.021 0.019 -0.006 -0.044 0.004 0.041 -0.003 0.007 -0.029 0.001 -0.031 -0.012 0.009 -0.002 0.023 -0.005 0 -0.006
0.015 -0.028 0.005 -0.057 -0.007 -0.023 0.012 0.001 -0.013 -0.005 0.017 -0.055 0.001 0.003 -0.001 0.017 -0.023 0.006
-0.039 -0.036 0.009 0.01 -0.034 -0.069 0.003 0.005 -0.001 -0.005 0.001 0.01 -0.001 -0.007 0 0 0 -0.005 0.002 0.036
-0.001 -0.05 0.001 0.007 -0.006 0.008 -0.033 -0.006 0.018 -0.005 -0.034 -0.004 0.017 0.023 -0.028 -0.044 0.005 -0.012
0.007 -0.055 -0.004 -0.008 0.002 0.005 0 0.003 -0.007 0.015 -0.004 -0.02 0.003 -0.004 0.006 0.044 -0.016 -0.039 0.021
0.017 -0.029 0.003 -0.054 -0.02 0.031 0.014 -0.044 0.016 -0.039 0.037 0.005 -0.015 0.011 0.043 -0.003 -0.036 0.016
-0.012 0.027 -0.045 0.003 0.013 -0.009 -0.02 0.007 0.02 -0.007 -0.041 0.007 0.008 -0.025 -0.008 -0.062 0.014 -0.016
-0.003 0.008 -0.018 0.003 -0.005 0.033 -0.012 0.006 0.009 -0.031 -0.012 0.039 0.013 0.042 0.025 -0.034 -0.02 0.015
0.002 -0.05 -0.011 0.03 -0.035 0.005 0.035 -0.016 -0.023 0.019 0 -0.037 0.002 0 -0.002 0.014 -0.008 0.003 0.002 -0.053
-0.01 0.01 0.015 -0.007 -0.042 0.004 0.039 -0.005 -0.026 0.018 0.027 -0.006 -0.005 -0.035 -0.004 0.024 -0.037 0.012
-0.02 0.009 -0.042 0.009 0.016 -0.02 0.03 -0.001 0.009 0.04 -0.021 0.01 0.026 -0.005 -0.028 0.009 -0.005 0.017 -0.009
0.001 0.003 -0.052 -0.011 0.005 0.005 -0.032 -0.012 0.018 0.028 -0.003 -0.006 0.003 -0.047 0.004 -0.003 0.008 0.018
-0.012 -0.003 -0.033 0.01 -0.028 0.025 -0.017 0.003 0.052 0.009 -0.028 -0.01 0.001 0.024 -0.007 -0.028 0.001 -0.001
0.003 -0.02 0.008 0 -0.065 -0.002 0 0.008 0 0.004 -0.034 0.014 -0.02 0.035 -0.018 -0.037 0.019 0.02 -0.008 0.04 -0.013
0.015 -0.033 0.023 -0.017 -0.019 0.004 -0.004 0.025 -0.032 0 0.01 -0.006 -0.066 0 -0.004 0.005 -0.002 0.011 0.001
-0.007 -0.016 0.017 -0.004 0.035 -0.041 0 0.012 -0.014 0.028 0.007 -0.032 0.022 0.008 -0.03 0.013 -0.019 -0.002 0.016
0.001 -0.004 0.001 -0.001 -0.009 0 -0.046 0.001 -0.015 0.009 -0.009 0.001 -0.002 0.009 0.053 0.008 -0.011 0.004 0.016
-0.023 0.002 -0.032 0.002 -0.035 0.027 -0.018 -0.05 0 0.008 -0.005 -0.002 0.013 -0.008 0.001 -0.007 -0.054 0.006 -0.001
-0.005 0.013 -0.022 0 0.019 -0.004 -0.009 0.005 0.011 -0.002 -0.004 0.001 -0.04 0.001 0.009 -0.012 0.002 0.025 0.006
-0.038 -0.021 0.019 0.017 -0.032 0.002 0.052 -0.012 0.012 0.002 -0.027 0.025 -0.004 0.029 -0.002 -0.006 0.004 0.017
-0.004 -0.039 0.006 -0.001 0 0.007 0 -0.051 0.001 -0.001 0.004 -0.02 0.01 0.022 -0.021 -0.047 -0.015 0.017 -0.019 0.032
-0.004 0.008 -0.037 -0.002 0 0.054 0.004 0.006 -0.041 0 0.009 -0.013 0.011 0.019 -0.001 0.029 -0.001 0.003 -0.018
-0.044 0.008 -0.002 0.013 0.033 -0.008 -0.025 0.022 -0.002 0.015 -0.032 0.008 0.025 -0.017 -0.004 -0.043 -0.024 0.01
-0.004 0.032 -0.008 -0.052 -0.01 0.011 0.023 -0.01 -0.025 0.011 -0.002 0.026 0.012 -0.021 -0.036 -0.007 0.034 -0.008
-0.041 -0.006 0.015 -0.003 -0.004 0.025 0.003 -0.011 0.016 -0.012 0.002 -0.027 -0.059 0 -0.004 0.005 -0.002 0.021 0.001
-0.005 -0.009 0.001 0.001 0 -0.002 0 0.008 0 -0.05 0.001 0.001 0 -0.026 0.004 0.031 -0.011 -0.04 0.003 0.002 -0.033
0.029 -0.003 -0.027 0.007 0.001 0.044 -0.018 0.013 0.018 -0.024 -0.002 -0.025 0.036 -0.011 -0.032 0.013 -0.054 0.001
0.002 0 -0.001 0.015 0.002 -0.007 0.018 -0.026 -0.044 0.017 -0.005 0.015 -0.04 0.003 0.021 -0.006 -0.027 0.008 0.023
-0.008 -0.041 0.009 -0.017 0.003 -0.004 0.014 -0.049 0.001 0.002 0 -0.005 0.001 0.043 -0.001 -0.006 0.029 -0.023 0.009
-0.003 -0.03 0.008 -0.019 0.014 -0.011 -0.033 0.004 -0.002 0.009 -0.035 0.004 -0.003 0.016 0.001 -0.008 -0.004 0.047
0.013 -0.017 -0.023 0.005 -0.002 0.012 -0.035 -0.002 -0.007 0.015 -0.055 0.001 0.004 -0.002 -0.008 0.026 0.002 -0.013
-0.003 0.006 -0.001 -0.024 -0.008 -0.048 -0.016 0.026 -0.024 0.005 0.037 0.01 -0.039 0.003 0.014 -0.013 0.017 -0.021
0.009 -0.026 0.003 0 0.001 -0.008 -0.005 0.001 -0.002 0.047 -0.008 0.004 0.027 -0.001 -0.024 0 0.003 -0.002 0.015
-0.018 0.006 -0.037 -0.01 0.023 -0.038 0.01 -0.017 0.004 -0.008 0.021 -0.04 0.013 -0.026 0.01 -0.014 0.017 0.007 -0.026
-0.038 0.004 -0.002 0.014 -0.008 0.022 0.01 -0.021 -0.031 -0.004 0.007 -0.043 0.003 -0.026 -0.005 0.038 -0.05 0.008
-0.015 0.016 -0.03 0.012 0.034 0.001 0.029 -0.005 0.004 -0.02 -0.037 0.003 -0.002 0.016 -0.027 0.013 0.021 -0.012
-0.021 0.005 -0.013 0.024 -0.018 0.015 -0.036 0.005 0.032 0 -0.005 0 -0.019 0.002 -0.003 0.012 -0.018 0.02 0.002 -0.043
0.016 -0.013 -0.029 -0.004 0.018 -0.024 0.002 -0.033 0.008 -0.023 -0.035 0.009 0.034 0.005 0.004 -0.017 -0.011 0.02
0.009 -0.023 0.003 -0.035 -0.002 0.008 -0.006 0.021 -0.015 0.007 -0.013 0.012 -0.038 0.003 0.007 0 0 0 -0.023 0.004
-0.009 0.02 -0.004 -0.026 -0.009 -0.038 0.029 -0.01 -0.02 0.008 -0.013 0.017 -0.03 0.002 0.018 -0.038 0.033 0.002 0.007
-0.036 0.018 -0.003 -0.046 0.004 -0.016 0.015 -0.023 0.005 -0.002 0.032 -0.011 0.008 0 -0.034 -0.01 0.003 0.017 -0.007
0.004 -0.006 -0.002 0.018 -0.013 0 0.004 0 0.042 -0.004 0.022 -0.009 -0.041 0.006 0.021 -0.02 0.006 -0.023 -0.011 0.016
-0.007 0.005 0.002 -0.052 0.012 -0.025 -0.002 -0.03 -0.027 0.01 -0.013 0.017 -0.001 0.007 -0.049 -0.002 -0.011 0.003
-0.003 0.016 -0.02 0.004 -0.002 0.013 0.04 -0.006 -0.01 0.009 0.002 -0.037 0.004 0 0.011 -0.023 -0.001 0.027 0.003 0.03
0.007 -0.025 -0.037 0.005 -0.016 0.018 0.005 -0.021 0.032 -0.016 -0.041 0.005 -0.025 0.012 0.037 -0.001 -0.013 0.014
0.015 -0.004 0.005 -0.038 -0.011 0.026 0.008 -0.031 -0.047 0.006 0.016 -0.007 -0.007 0 0 0 0.009 0 -0.001 0 -0.046 0
0.001 0 -0.005 0 -0.002 0.007 0.022 -0.003 0.026 -0.008 -0.04 -0.002 -0.015 0.028 -0.007 0.013 0.009 -0.046 0.019
-0.006 -0.015 0.007 -0.027 0.01 0.025 -0.002 -0.032 0.001 0.002 0 -0.002 0.024 -0.008 0.005 0.018 -0.015 -0.053 -0.001
-0.002 0.03 -0.067 0.02 -0.009 0.035 0.013 -0.034 0.002 -0.018 0.024 -0.004 0.001 -0.044 0.003 -0.002 -0.034 0.006
0.024 -0.015 0.033 -0.011 -0.018 0.013 -0.051 0.004 0.009 -0.009 -0.018 0.003 0.018 -0.005 -0.009 0.031 -0.014 0.03
-0.001 -0.03 0.038 -0.013 -0.005 -0.046 0.009 -0.013 0.017 -0.005 -0.023 0.003 0.015 -0.012 -0.043 -0.001 -0.003 0.016
-0.006 0 0.02 -0.005 -0.011 0.003 -0.018 0.003 -0.006 0.008 -0.008 0 0.009 0 -0.043 -0.003 0.003 -0.001 -0.035 0.02
0.033 0.002 -0.022 0.016 0.025 -0.007 -0.026 0.005 -0.016 0.019 0.001 -0.04 -0.009 0.009 0.019 -0.007 -0.019 0.009
0.004 -0.018 0.041 0.011 -0.007 0 -0.004 0.033 -0.052 0.015 -0.022 0.015 -0.014 0.012 -0.006 0.037 0.002 -0.023 0.008
-0.001 -0.042 0.001 -0.004 0.005 0.003 0 0 0 -0.001 0.012 -0.002 0 -0.005 0 0 0 -0.017 0.016 0.006 -0.039 0.026 -0.004
0.034 0.001 0.007 -0.025 -0.017 0.024 0.003 -0.037 0.02 -0.005 -0.002 -0.035 0.013 -0.01 -0.045 0.001 -0.007 0.01
-0.029 0.012 -0.047 -0.005 0.017 -0.028 0.017 -0.006 -0.027 0.003 -0.002 0.008 0.041 -0.011 -0.023 0.013 0.026 0 0 0
-0.006 0.01 -0.049 0.004 0.024 -0.004 0.003 -0.032 0.003 -0.047 0.019 -0.01 -0.019 0.006 -0.004 0.022 -0.025 0.008
-0.058 -0.009 0.012 -0.015 0.027 -0.001 0.023 -0.007 -0.029 -0.007 0.029 -0.004 -0.015 0.007 0.01 -0.037 -0.007 0.02 0
-0.03 0.012 -0.011 -0.002 0 0.023 -0.001 0.028 -0.01 -0.019 0.007 -0.022 0.007 0.034 -0.002 0.004 -0.026 0.024 -0.013
-0.002 0.013 -0.044 0.002 0.014 -0.004 -0.038 0.002 0.017 -0.002 -0.006 0 -0.042 0.001 -0.009 0.011 0.007 0 0 -0.006
-0.005 0 0 0 -0.001 0 0.011 0 -0.009 0.007 0.026 -0.006 0.008 -0.002 -0.034 0.004 0.014 -0.024 0.023 0.006 0.005 -0.048
0.016 -0.007 -0.007 0.026 -0.026 0.006 -0.018 0.011 0 -0.043 0.016 -0.006 -0.026 0.007 -0.016 0.013 -0.042 0.001 -0.001
-0.047 0.004 0 -0.001 0.009 -0.005 0.002 -0.046 0.003 -0.003 0.01 0.001 0.03 0.014 -0.037 0.02 -0.006 -0.015 0.007
0.016 -0.012 -0.035 0.007 -0.035 0.001 0.015 -0.007 -0.01 0.01 -0.041 0 0.012 -0.022 0 0.038 -0.032 0.003 -0.001 0.013
0.007 -0.001 -0.004 0 -0.021 0 0.002 -0.001 -0.026 -0.002 0.019 -0.012 0.009 -0.007 -0.05 -0.004 -0.025 0.001 0 0.009
0.026 -0.003 -0.009 0.001 0.019 -0.011 -0.013 0.038 0.007 -0.022 -0.037 -0.001 0.016 -0.002 -0.017 0.004 -0.04 0.003
-0.007 0.013 -0.002 0.007 -0.043 0.001 0.016 -0.015 -0.03 0.004 0.017 -0.009 -0.029 0.003 0.012 -0.025 0.032 -0.002
-0.001 -0.038 0.007 -0.02 0.022 -0.005 -0.013 0.013 0.006 0.036 0.015 -0.03 0.02 -0.009 -0.021 0.005 0.007 -0.007 0.042
-0.004 -0.014 0.001 -0.001 0.002 0.007 -0.017 -0.034 0.009 0.033 -0.005 0.011 -0.017 0.002 -0.027 0.014 -0.004 0.029
-0.004 -0.011 0.003 0.008 -0.001 -0.004 0.002 -0.004 0.004 -0.052 0.002 -0.003 0 0.004 0 -0.044 0 -0.002 0.002 -0.001 0
0.009 0 -0.006 0 0 0 -0.016 0.016 0.036 0.002 -0.026 0.007 -0.012 0.024 -0.018 0.031 -0.007 -0.032 -0.024 0.018 0.026
-0.018 0.002 -0.021 0.016 -0.016 0.022 -0.004 -0.012 0.003 -0.008 0.02 -0.028 0.006 -0.032 0.002 0.007 -0.007 0.006
-0.027 -0.015 0.016 -0.038 0.002 -0.023 0.001 0.019 -0.012 -0.033 0.003 0.003 -0.011 0.008 0.042 0.005 -0.007 -0.05
-0.001 -0.001 0 0.007 0 -0.008 0 0.004 -0.001 0.011 0 -0.001 0 -0.028 0.001 0.003 0 -0.001 0.017 -0.03 0.008 -0.007
0.032 -0.028 0.004 -0.011 -0.039 0.016 -0.027 -0.008 0.004 -0.003 0.046 -0.014 0 0 0 -0.013 0.009 -0.037 -0.001 0.018
-0.012 -0.036 -0.002 -0.016 0.003 -0.004 0.016 0.033 -0.005 -0.021 0.009 0.03 -0.015 0.01 -0.016 -0.031 0.003 0.01
-0.002 -0.041 -0.009 -0.001 0.004 -0.005 0.021 -0.011 0.002 0.003 -0.01 0.028 -0.003 -0.024 0.002 0.009 -0.002 0.012
-0.014 -0.033 0.004 0.043 -0.006 0.023 -0.02 -0.008 0.008 -0.001 -0.05 -0.003 0.02 -0.011 0.008 -0.034 0.008 0.012
-0.006 0.024 -0.005 0.008 -0.011 0.02 -0.009 0.009 -0.021 0.03 0.003 0.004 -0.01 0.022 -0.011 -0.022 0.013 -0.01 0.009
-0.031 0.002 -0.006 0.014 -0.033 0.001 0.006 -0.016 0.018 -0.005 -0.006 0 0.042 -0.001 0.015 -0.005 -0.015 0.002 -0.001
0.003 -0.014 0 0.007 0 0.001 -0.003 0.035 -0.001 -0.022 0.004 -0.006 -0.025 0.017 -0.003 -0.008 0.031 -0.028 0.007
-0.008 -0.049 0.02 -0.008 -0.045 -0.001 -0.007 0.008 -0.001 0.014 0.003 -0.009 -0.014 0.01 0.039 -0.005 -0.025 0.027
-0.01 0.008 0.005 -0.008 -0.052 -0.003 0.002 0 0 0 -0.003 0.007 0.001 -0.012 -0.002 0.022 -0.005 0.001 -0.004 -0.037
0.019 -0.011 0.023 -0.002 -0.01 0.003 -0.001 0.029 0.013 -0.014 -0.026 0.001 -0.003 0.01 0.018 -0.008 -0.028 0.007
0.004 0.028 -0.021 -0.001 0.002 0 0 -0.044 0.003 0 0 0 -0.024 0 0.011 -0.002 0.022 -0.003 0.01 -0.02 -0.01 0.002 -0.002
0.012 -0.046 0.001 -0.007 0.007 -0.001 0.022 0.01 -0.03 -0.028 -0.003 0.025 -0.009 -0.002 0.019 -0.004 0 -0.001 0.007
-0.044 0.001 -0.002 0.014 -0.026 0.008 -0.007 0.019 -0.018 0.017 0.005 -0.021 -0.003 0.013 0.011 -0.013 0.005 0.036
-0.021 0.001 -0.003 0.008 0.018 -0.002 -0.004 0.002 0.005 0 -0.002 0 -0.046 0.002 0.003 -0.001 -0.018 0.014 -0.024
0.009 -0.029 0.007 -0.008 0.04 0.02 -0.003 0.022 -0.007 -0.034 0.01 -0.001 0.019 0.004 -0.021 0.006 -0.003 0.001 -0.006
0.018 -0.004 -0.043 0 0.009 -0.009 0.011 -0.001 -0.009 0.001 -0.03 0.004 -0.003 0.01 0.023 -0.005 0.011 -0.022 0.013
-0.024 0.038 -0.006 -0.009 0.015 0.006 -0.02 -0.009 0.001 0.003 0 -0.001 0 -0.001 0.015 0.001 -0.04 -0.006 0.006 -0.005
0 0.007 -0.002 -0.024 0 -0.005 0.005 0.001 -0.003 -0.002 0.006 -0.009 0.009 -0.003 0.029 0.002 -0.029 -0.008 0.016
-0.001 0.028 -0.013 0.013 -0.007 -0.025 0.019 -0.007 -0.001 0.015 0.001 -0.002 -0.033 0.006 -0.011 0.017 -0.028 0 0.001
0 0.002 0 -0.001 0 0.014 -0.023 0.012 0.04 0.004 -0.023 -0.003 0.032 0 -0.019 0.02 -0.004 -0.007 0.014 -0.033 0.005
-0.006 0.002 0.022 -0.002 -0.017 0.004 -0.002 0.007 -0.014 0.013 -0.033 0.004 0.029 -0.006 -0.019 0.025 -0.014 0.016
-0.028 0.009 -0.012 0.011 0.027 -0.004 -0.036 -0.003 0.023 -0.003 -0.008 0.034 0.006 -0.027 -0.012 0.004 0.033 -0.003
-0.008 0.017 -0.03 0.003 -0.019 0.006 0.022 -0.007 0.02 -0.016 -0.041 0.01 -0.009 0.018 -0.009 -0.037 0.001 -0.032
0.011 -0.019 0.049 -0.001 0.005 -0.009 0.019 -0.003 0.004 -0.032 -0.014 0.004 -0.001 0.022 0.013 -0.01 0.003 -0.035
0.021 -0.001 0.009 -0.023 -0.001 -0.029 0.021 -0.006 -0.027 0.008 0.026 -0.002 -0.042 0.006 -0.003 0.011 -0.008 0.02
-0.022 0.005 -0.009 0.021 -0.031 0.008 0.008 -0.013 0.031 -0.009 0.004 -0.035 0.01 -0.001 -0.015 0.019 -0.024 0.009
-0.033 0.007 0.016 -0.015 -0.026 0.003 0.027 -0.009 -0.019 0.004 0.029 -0.006 0.001 -0.007 0.002 0 0 0.021 -0.003 0
-0.002 0.01 -0.036 0.006 0.006 -0.015 -0.003 0.017 -0.018 0.014 0.004 -0.033 0.017 -0.009 0.003 -0.025 0.007 -0.004
0.002 -0.036 0.016 -0.005 0.001 -0.01 -0.004 0.008 -0.046 0.005 0.008 0 0 0 -0.01 0.013 0.003 -0.033 -0.003 0.029 0.004
-0.011 -0.026 0.002 0.004 -0.001 -0.004 0.027 -0.016 0.005 0.006 -0.006 -0.033 -0.002 -0.002 0.01 0.002 -0.005 0.024
-0.011 -0.009 0.012 0.017 -0.012 -0.02 -0.003 0.007 -0.018 0.013 -0.013 0.035 -0.002 0.004 -0.006 0.012 -0.024 0.033
-0.007 -0.003 0.01 -0.032 0.002 -0.008 0.012 -0.052 0.001 -0.01 0.003 0.015 -0.004 0.019 -0.014 0.003 -0.019 -0.003
0.011 -0.031 0.003 -0.008 0.025 0.012 -0.018 -0.003 0.029 -0.006 0.001 -0.046 0 0.001 -0.001 0.001 -0.007 -0.001 0.005
-0.002 0.023 -0.007 0.002 -0.009 0 0.002 0 -0.002 0.018 -0.035 -0.003 0.04 0.002 0.007 -0.01 -0.007 0.014 -0.005 -0.038
-0.022 0.008 0.024 -0.008 -0.005 0 0 0 0 0 0 0 -0.001 0 0.038 0 0.014 -0.003 0.002 -0.01 -0.013 0.015 -0.027 0.006
-0.024 0.006 -0.007 0.012 0.005 -0.016 0.029 -0.004 -0.016 0.012 -0.029 0.015 0.002 -0.036 0.006 -0.002 0.007 0 -0.005
0.003 0.032 -0.006 -0.014 0.015 -0.01 0.014 -0.041 0.002 0.001 -0.032 -0.012 0.016 -0.004 0.026 -0.011 0.004 0.01
-0.002 0.001 -0.006 0.003 -0.002 -0.048 0.001 -0.003 0.028 0.007 -0.011 0.003 -0.02 -0.026 0.002 -0.027 0.003 0.01
-0.009 0.02 -0.004 -0.009 0.003 -0.045 0.001 0.004 0 0.006 0 -0.003 0 -0.01 0.001 0.004 -0.001 0.024 -0.001 -0.001 0
-0.003 0.027 -0.012 0.007 -0.018 0.006 0.013 -0.008 -0.016 0.001 -0.007 0.023 -0.026 0.006 -0.003 0.013 -0.02 0.006
0.017 -0.021 -0.02 0.019 0.029 -0.013 -0.017 0.008 0.027 -0.008 -0.017 0.006 0.008 -0.001 -0.001 0 0.005 0 -0.014 0
0.001 0 -0.001 0.033 -0.006 0 -0.012 0.001 0.004 0 -0.008 0.001 -0.001 0.009 -0.035 0.001 0.003 -0.001 0.029 -0.005
0.026 -0.009 -0.003 -0.018 -0.007 0.02 -0.002 0.014 -0.019 0.006 -0.04 -0.003 -0.009 0.013 0.004 0.033 -0.01 0.003
-0.016 0 0.001 0 -0.007 0.017 0.005 -0.018 -0.01 0.01 0.001 -0.039 0.025 -0.001 -0.009 0.007 -0.024 0.003 0.005 -0.001
-0.001 -0.031 0.015 -0.008 0.03 -0.009 0.011 -0.013 -0.019 0.006 -0.065 -0.007 0.005 -0.017 0.012 -0.008 0.021 0.002
0.001 -0.019 0.011 -0.007 -0.003 0.034 0.033 -0.004 0.001 -0.007 -0.002 -0.02 0.023 -0.015 0.024 -0.006 -0.018 0.005
-0.046 0.002 0.017 -0.002 0.04 -0.003 -0.017 0.003 0.02 -0.013 -0.022 0.005 0.001 -0.024 -0.005 0.018 0.009 -0.023
0.028 -0.002 0.006 -0.02 0.034 -0.001 -0.003 0.028 -0.029 0.004 -0.003 0 0.008 0 -0.043 -0.001 0.001 -0.001 0.003 0
-0.01 0.001 -0.001 0 0.014 -0.001 -0.002 0.015 -0.03 0.003 -0.004 -0.04 -0.021 0.016 0.034 -0.01 0.016 -0.017 -0.032
0.02 -0.011 0.027 -0.038 0.002 0.011 -0.014 0.017 -0.005 -0.017 0.004 -0.006 0.014 -0.035 0.001 0.029 -0.002 0.005
-0.019 -0.003 0.028 -0.007 0.002 -0.003 0.007 -0.02 0.005 -0.007 0.009 -0.039 0.003 -0.005 0.015 -0.018 0.006 -0.006
0.024 0.005 -0.032 -0.009 0.016 -0.032 0.011 -0.012 0.004 0.022 -0.003 -0.019 0.017 0.003 -0.043 0.005 -0.012 -0.003
0.05 0.007 -0.022 0.017 -0.004 -0.032 0.008 0.019 -0.006 -0.013 0.024 0.001 -0.016 -0.037 -0.004 -0.003 0.008 -0.003
0.016 0.003 -0.011 0.023 -0.006 0.005 -0.014 -0.017 0.008 -0.004 0.016 -0.027 0 0.006 -0.002 0 -0.006 -0.002 0.013
0.005 0.022 0.014 -0.019 -0.036 0.003 0.017 -0.009 0.003 -0.013 0.032 -0.009 0.025 -0.016 -0.029 0.01 -0.045 0.003
-0.001 0.004 0.015 0 0 0 -0.018 0.004 -0.005 0.027 0.006 -0.019 0.017 -0.008 -0.008 0.017 -0.018 0.003 -0.04 0 -0.007
0.006 0.003 -0.005 0.045 -0.003 0.002 0 -0.009 0.001 -0.001 0 0.007 0 -0.017 0 -0.001 0.001 -0.018 0.014 0.005 -0.008 0
-0.021 0.025 -0.007 -0.006 0.01 -0.024 0.001 0.033 -0.001 0.01 -0.015 -0.003 0.01 -0.003 0 -0.019 0.001 0.003 0 -0.011
0.003 0.025 0.001 -0.022 0.007 -0.003 0.01 -0.028 -0.004 -0.004 0.012 -0.019 0.012 -0.013 0.015 0.028 -0.008 -0.018
0.01 0.036 -0.006 -0.019 0.01 0.001 0 0 0 0 0 0 0 -0.03 0 0 0 -0.002 0 0.002 0 0.003 0.024 -0.025 0.003 0.036 -0.003
0.002 -0.015 -0.001 0.021 0.003 -0.013 -0.035 0.002 0.008 -0.01 -0.006 0.01 -0.028 -0.004 0.007 -0.036 0.014 -0.003
0.033 -0.004 0.009 -0.014 -0.026 0.001 0.016 -0.005 -0.001 0.008 -0.003 0 -0.014 0.001 0.001 0 0.043 -0.002 -0.002 0
-0.014 0.003 0.016 -0.006 0.037 -0.002 -0.008 0.005 -0.013 0.004 0.006 -0.002 -0.03 0.003 -0.008 0.012 0.016 -0.001
-0.029 0.001 0.001 -0.002 0.018 -0.001 -0.004 0 0.001 0 -0.003 0.008 -0.034 -0.002 -0.01 0 0.021 -0.003 0.001 -0.023
0.003 0 0.001 -0.009 0.023 -0.004 -0.003 0.038 -0.006 0.002 0.004 -0.015 -0.001 0.007 -0.025 0.006 0.011 -0.01 -0.03
0.005 -0.009 0.021 0.004 -0.029 -0.007 0.012 0.008 -0.019 0.028 0 -0.025 0.005 0.027 0.001 -0.026 -0.004 -0.009 0.016
-0.004 0.03 0.01 -0.013 -0.026 0.002 0.01 -0.003 0.009 -0.006 -0.015 0.002 -0.008 0.003 0.025 -0.002 -0.039 0.003
-0.006 0.006 0.003 -0.006 0.017 -0.001 0.002 -0.014 -0.002 0.014 -0.001 -0.038 -0.003 0.004 -0.024 0.002 -0.001 0.009
0.002 -0.007 0.02 -0.001 0.001 -0.019 0.009 -0.003 -0.002 0.04 -0.005 0 -0.013 0.014 -0.041 0.001 0.005 -0.02 0.004
-0.031 0.001 0.025 -0.024 0.017 -0.048 0.001 0.02 -0.007 0.013 -0.006 0.029 0.006 -0.032 -0.001 0.018 -0.004 -0.015
0.002 -0.001 0.007 0.019 -0.001 -0.008 0.004 0.012 -0.002 0.003 -0.038 -0.007 0.016 0.005 -0.019 0.022 -0.011 -0.02
0.013 0.025 -0.01 -0.02 0.015 -0.026 0.009 0.017 -0.009 0.009 -0.015 -0.04 -0.001 0.017 -0.003 0.008 -0.021 -0.02 0.001
0.029 0.005 -0.004 0.01 0.004 -0.042 -0.012 0.004 0.025 -0.003 0.003 -0.01 0.002 0.025 0.002 -0.026 -0.005 0.01 0.009
-0.013 0.027 -0.005 -0.012 0.015 -0.03 -0.002 -0.006 0.003 0.022 -0.003 0.001 -0.014 -0.004 0.005 0.002 -0.008 -0.003
0.011 0 -0.032 -0.002 0.004 -0.039 0.001 0.004 -0.003 -0.003 0 0.008 0 -0.006 0 -0.001 0.016 0.002 0 -0.008 0.001 0.013
-0.007 -0.012 0.014 0.002 -0.03 -0.004 0.018 0.01 -0.005 -0.043 0.007 0.006 -0.013 0.019 -0.002 -0.019 0 -0.006 0.01
0.028 -0.001 0.004 -0.014 -0.018 0.001 0.016 -0.008 -0.039 0.003 -0.006 0.007 0.013 -0.015 0.005 -0.029 0.015 -0.012
-0.035 -0.003 -0.004 0.024 0.031 -0.01 0 -0.029 0.02 -0.016 0.035 -0.004 -0.011 0.004 0 -0.019 -0.012 0.031 -0.014
0.002 -0.005 0.011 0.006 -0.01 -0.002 0.035 0.002 -0.036 0.01 -0.007 -0.006 0.013 -0.026 0.005 0.003 -0.018 0.005 0
-0.001 0.021 0.003 -0.004 0.026 -0.002 -0.009 0.01 -0.007 0.019 -0.029 0.007 -0.002 0.023 -0.021 0.005 0.013 -0.014
-0.037 0.007 0.019 -0.006 -0.017 0.006 0.009 -0.014 -0.001 0.026 -0.024 0.002 0.007 -0.003 -0.003 0.02 -0.013 0.004
-0.02 0.003 0.029 -0.001 -0.01 0.01 -0.025 0.01 -0.008 0.016 0.003 -0.022 0.039 -0.002 0.005 -0.014 -0.004 0.027 -0.036
0.005 -0.003 0 0.032 -0.002 0.057 0 -0.005 0.002 -0.002 0.015 -0.02 0.004 -0.001 -0.021 -0.006 0.022 -0.035 0.004
-0.006 0.009 0.022 0.002 -0.013 0.005 0.006 -0.017 -0.035 0.007 0.003 -0.019 0.02 -0.003 -0.049 0.001 -0.002 0.008
-0.003 0 0.001 0 -0.001 0 0.015 0 -0.005 0.035 0.003 -0.015 0.006 -0.018 0.007 -0.028 0 -0.019 0.02 -0.009 0.002 -0.034
-0.007 0.01 0.027 -0.007 -0.018 0.019 0.002 -0.022 0.013 -0.005 -0.006 0.004 0.002 -0.043 0.002 -0.005 0.003 0 -0.005
0.019 -0.03 0.004 0.001 0.023 0.004 -0.021 -0.002 0.013 0.001 -0.005 -0.009 0.011 -0.039 0.001 -0.007 0.017 -0.021
0.006 0.034 0.009 0.015 -0.021 -0.01 0.003 0.029 -0.003 -0.016 0.002 -0.002 0.008 0.003 -0.022 0.018 -0.014 -0.008 0.01
-0.033 0.004 0.037 -0.006 -0.017 0.001 0.001 -0.001 -0.019 0 -0.001 0.011 -0.007 0.002 -0.045 -0.002 -0.001 0.001
-0.002 0.007 -0.028 0.004 -0.003 0 0.029 -0.001 -0.015 0.013 0.023 0 -0.006 0.023 -0.013 0.014 -0.026 0.004 0.002
-0.038 -0.001 0.024 -0.017 0.007 0.013 -0.014 -0.033 0.004 0.002 -0.012 0.023 -0.005 0.005 -0.019 -0.008 0.035 -0.035
0.004 -0.004 0.013 0.004 -0.021 -0.012 0.022 0.025 -0.009 0.008 -0.013 -0.009 -0.032 0.018 -0.013 0.033 -0.006 -0.016
0.003 -0.006 0.01 -0.02 0.003 -0.004 0.025 -0.011 0.007 -0.002 0 0.008 -0.001 0.003 -0.001 -0.04 0.001 0.014 -0.015
-0.003 0.031 0.014 -0.003 -0.037 0.002 0.012 -0.018 -0.012 0.021 -0.007 0.014 -0.001 -0.032 -0.005 0.015 0.002 -0.023
-0.043 0.002 0.008 -0.003 -0.005 0 0.019 -0.005 -0.009 0 0.001 -0.001 -0.008 -0.027 0.01 -0.008 -0.013 0.003 -0.001
0.02 0.003 -0.023 -0.022 0.002 0.035 -0.003 -0.006 0.002 -0.011 0.001 0.025 -0.008 -0.01 0.019 -0.023 0.002 0.005 -0.02
0.031 -0.002 -0.035 0.009 0.016 -0.013 -0.035 0 -0.005 0.005 0.003 -0.007 0.006 0 0.017 -0.002 -0.005 0 -0.008 0 0.001
0 -0.017 0.004 0.012 -0.008 -0.029 0.001 -0.006 0.009 0.013 -0.013 0.02 -0.015 -0.013 0.017 0.008 -0.016 0.004 -0.023
0.01 -0.021 0.01 -0.002 -0.04 0.002 0.021 -0.005 -0.01 0.004 -0.033 0.003 0.009 -0.005 -0.039 0.001 -0.002 0.006 -0.004
0 -0.001 0.008 0.001 0 -0.004 0 0.013 -0.001 -0.001 0 0.023 -0.002 0.006 -0.021 -0.02 0.009 0.02 -0.004 0.036 -0.003
-0.01 0.008 -0.013 0.014 0.025 -0.001 -0.037 0.006 0.012 -0.003 -0.001 0.023 -0.023 -0.001 0.039 0 -0.003 0 -0.001
0.009 -0.011 0.003 0.02 -0.012 -0.027 -0.004 -0.006 0.019 -0.009 0.015 0.014 -0.002 -0.01 0.001 0.011 -0.008 -0.035
0.005 0.012 -0.013 -0.031 -0.006 0.003 -0.014 0.022 -0.005 0.007 -0.015 0.026 0 0.004 -0.001 0.001 -0.026 -0.026 0.007
0.01 -0.012 0.019 -0.013 0.038 -0.001 0.026 -0.006 -0.012 0.016 0.006 -0.027 -0.014 0.024 -0.014 0.017 -0.001 0.035
0.018 0 -0.024 0.008 0.015 -0.004 -0.034 0.005 -0.003 0.026 0.001 -0.006 0.027 -0.006 -0.015 0.007 -0.003 -0.021 0.025
-0.014 0.005 0.024 -0.014 0.004 -0.003 0.009 0.003 -0.024 -0.034 0.003 -0.004 0.008 -0.014 0.013 -0.025 0.006 -0.006
0.027 0.009 -0.011 0 -0.025 -0.007 0.017 0.025 -0.005 0.005 -0.017 -0.027 0.001 0.016 -0.01 -0.002 0.024 0.002 -0.008
-0.026 0.009 -0.01 0.015 -0.008 0.013 0.022 -0.01 -0.007 0.009 0 -0.024 -0.001 0.008 -0.004 0.001 0.007 -0.003 -0.03
0.002 0.038 -0.007 0.007 -0.013 0.004 -0.023 -0.006 0.013 -0.009 -0.035 -0.011 0.017 0.009 -0.018 -0.007 0.021 -0.016
0.004 -0.009 0.022 0.004 -0.036 0.007 -0.002 0.013 -0.006 0.011 -0.024 0.037 -0.008 0.009 -0.01 -0.011 0.004 0.018
-0.024 0.023 -0.023 -0.004 -0.033 0.017 -0.005 -0.02 0.008 0.005 -0.012 0.035 0.001 0.001 -0.026 0.01 -0.005 0.024
-0.001 -0.015 0.005 0.003 -0.011 0.01 -0.001 -0.043 0.001 -0.002 0.003 0.01 -0.014 0 -0.028 0.01 -0.013 0.031 0.007
-0.022 0.007 0.017 -0.007 -0.035 0.005 0.011 -0.011 -0.001 0.002 0 -0.031 0.003 0 0 0 -0.009 0.005 0.003 0.036 0.003
-0.024 0.025 -0.013 -0.018 0.003 0.027 0.002 -0.034 0.007 -0.01 0.015 0.015 -0.014 -0.021 0.008 0.031 0.008 0.006
-0.019 -0.014 0 0 0 0.021 -0.004 -0.011 0.006 0.013 -0.001 -0.004 0.001 -0.037 0.004 -0.003 0.007 0.004 -0.024 0.014
-0.001 0.041 -0.006 0.006 -0.012 -0.007 0.018 -0.03 -0.002 0.026 -0.004 0.003 -0.012 -0.004 0.004 0.004 -0.047 0.013
-0.003 -0.009 0.002 0.002 -0.007 -0.005 0.027 0.002 -0.02 0.005 0 -0.009 -0.027 -0.008 0.015 0.014 -0.006 0.007 -0.018
-0.003 0.014 -0.003 0.03 -0.005 0.02 -0.02 0.003 -0.006 0.003 0.022 -0.002 -0.017 0.001 -0.005 0.007 0.003 0 -0.043
0.003 -0.001 0.006 -0.004 0.001 0.024 0.001 0.007 -0.014 -0.002 0.027 -0.026 0.006 0.012 -0.033 0.02 -0.012 -0.007
0.024 0.003 -0.018 -0.043 0.003 0.011 -0.01 -0.027 0.008 -0.012 0.018 0.024 -0.008 -0.021 0.009 -0.003 0.03 -0.015
0.006 0.022 -0.008 -0.02 0.001 -0.035 -0.007 0.012 -0.011 0.007 -0.014 0.033 -0.004 0.011 -0.006 -0.017 0.002 -0.009
0.004 0.025 -0.005 0.003 -0.037 0.021 -0.012 0.02 -0.008 0.029 -0.004 -0.004 0.019 0.005 -0.025 0.012 -0.013 -0.021
0.01 -0.049 0.002 -0.001 0.005 -0.018 0.005 -0.007 0.014 0.043 -0.003 -0.005 0.003 0.013 -0.015 -0.041 0.004 0.015
-0.01 -0.024 0.01 -0.042 0.003 0.007 -0.001 0.01 -0.017 -0.003 0.035 0.009 -0.024 0.013 -0.01 -0.014 0.006 0.025 -0.003
-0.002 -0.031 0.001 0 0.008 -0.001 -0.004 0 -0.025 0.004 0.01 -0.012 0.009 -0.035 0.016 -0.007 0.025 0.006 0.008 -0.02
0.034 -0.001 -0.011 0.002 -0.03 0.003 -0.021 0.009 0.014 -0.03 -0.009 0.02 0.023 -0.011 0.005 -0.014 -0.026 0.01 -0.004
0.018 -0.016 0.004 0.029 -0.01 -0.019 0.002 -0.002 0.005 -0.037 0.001 -0.002 0.005 0.006 -0.001 -0.002 0 0.028 -0.002
-0.021 0.005 0.003 -0.041 -0.008 0.007 0.002 -0.031 0.002 0 0.03 -0.001 0.003 -0.018 -0.001 0.001 -0.001 0.012 -0.001 0
0 0 0.009 -0.002 -0.005 0.001 0.004 -0.003 -0.041 0.001 -0.035 0 0.001 0 0.001 0 0 0 0.005 -0.001 -0.013 0.002 -0.002 0
0.012 -0.001 -0.021 0.004 0.013 -0.005 0.016 -0.008 -0.024 0.003 -0.031 -0.007 0.01 -0.022 0.028 -0.002 -0.018 0.008
-0.036 0.002 0.005 -0.014 -0.006 0.024 0.006 -0.019 0.013 -0.011 -0.002 0.017 -0.003 0.026 -0.01 0.007 0.002 -0.01
0.026 0.007 -0.004 0.027 0.004 -0.022 -0.004 0.012 -0.022 0.003 -0.007 0.002 -0.004 0.016 -0.028 0.001 -0.001 0.003
-0.009 0 -0.002 0.013 -0.023 0.005 -0.005 0.015 -0.015 0.025 0.004 -0.032 -0.009 0.018 -0.046 0.004 0.021 -0.007 -0.019
0.004 0.024 -0.013 -0.03 0.002 0.008 -0.022 0 0.033 -0.001 0.011 -0.002 0 0 -0.049 0.011 -0.017 0.022 -0.004 -0.006 0
0.003 -0.014 0.005 0 -0.019 0.002 0.019 -0.007 -0.026 0 0.014 -0.011 0.019 0.001 -0.026 0.008 -0.004 0.017 0.01 -0.028
-0.027 0.005 0.016 -0.013 0.023 -0.01 -0.006 0.008 -0.03 0.002 0.006 -0.001 0.018 -0.004 -0.01 0.002 -0.009 0.008
-0.022 0 -0.002 0.01 0.002 -0.007 0.021 -0.003 -0.008 0.002 0.001 -0.008 -0.001 0.001 -0.009 0.002 0.003 -0.001 0.028
-0.001 0.001 -0.005 -0.022 -0.001 0.013 -0.007 -0.025 0.007 0.017 -0.003 0.012 -0.012 0.001 -0.02 0.017 -0.005 0.003
-0.015 0.032 -0.004 -0.012 0.01 -0.019 0.003 -0.008 0.015 0.032 -0.002 -0.014 0.004 -0.011 0.007 -0.023 0.004 0.007
-0.025 0.004 -0.035 0.035 -0.003 0.013 -0.016 0.032 -0.006 0.001 -0.007 -0.001 0.006 0.001 -0.012 0.024 -0.003 0.007
-0.013 0.011 -0.005 -0.026 0.007 0.022 -0.014 -0.022 0.009 0.004 -0.024 0.017 -0.004 -0.025 0.003 -0.004 0.012 -0.018
0.009 0.019 -0.005 -0.011 0.016 -0.005 -0.028 -0.008 0.017 -0.012 0.001 0.005 -0.023 0.009 -0.01 -0.007 0.009 -0.006
0.02`;

export const SECOND_TREES: string = `5

words wordLength linked links bold showing heading endsSentence isCut digits capitals tagsAWord gapBefore gapAfter
inTitle copies isCopy inSummary inData declared_article declared_product declared_collection declared_thread
inBoilerplate depth ownNames parentNames allNames worstNames bestNames in_main page_main in_article page_article in_nav
in_header in_footer in_aside in_form in_control in_item in_table in_code page_code in_figure in_quote in_comments
page_comments in_related in_dialog in_card page_card in_product page_product in_post page_post in_paragraph
page_paragraph said saidBefore saidAfter saidByHeading hint hintOverPage wordsBefore wordsAfter position prosePosition
proseLeft blocksFromTitle wordsFromTitle groupSize groupWordsEach groupShare groupProse groupLinked pageWords pageProse
pageLinked pagePrices pageHint up1_wordsEach up1_linked up1_said up1_hinted up1_prose up2_wordsEach up2_linked up2_said
up2_hinted up2_prose up3_wordsEach up3_linked up3_said up3_hinted up3_prose section_wordsEach section_linked
section_said section_hinted section_prose part_wordsEach part_linked part_said part_hinted part_prose
underHeading_wordsEach underHeading_linked underHeading_said underHeading_hinted underHeading_prose near_wordsEach
near_linked near_said near_hinted near_prose up1_twins up1_prices up1_hasTitle up1_position up2_twins up2_prices
up2_hasTitle up2_position up3_twins up3_prices up3_hasTitle up3_position section_twins section_prices section_hasTitle
section_position part_twins part_prices part_hasTitle part_position guess guessBefore guessAfter guessOfHeading
keptJustBefore keptJustAfter keptWellBefore keptWellAfter keptBefore keptAfter groupKept groupKeptShare pageKept
pageSure fromCore depthInCore coreKept coreShare up1_kept up1_keptShare up2_kept up2_keptShare up3_kept up3_keptShare
section_kept section_keptShare part_kept part_keptShare underHeading_kept underHeading_keptShare

137 137 137 99 99 162 83 162 66 162 83 15 58 144 15 83 0 58 81 51 15 53 144 57 66 97 159 97 81 144 144 140 63 160 140
160 63 63 160 135 0 108 158 163 71 25 0 25 63 33 0 0 131 113 63 135 158 135 113 63 135 71 62 62 62 63 102 88 165 0 102
66 165 165 165 66 38 0 0 132 88 63 116 132 165 116 66 66 66 135 102 63 88 84 143 143 0 28 28 152 0 0 108 145 70 111 165
28 0 0 0 0 152 165 70 152 148 108 148 58 58 148 108 145 146 146 146 0 148 53 144 0 0 95 35 95 76 146 0 0 0 0 0 142 59
153 99 114 29 95 148 48 95 0 0 164 164 164 58 164 58 58 0 79 85 58 85 164 164 75 0 0 0 0 59 59 58 79 120 75 59 95 79 56
79 119 154 154 154 147 63 147 63 154 156 147 147 92 84 63 147 140 84 0 43 164 159 92 150 110 58 148 147 59 156 164 159
136 136 136 136 105 51 76 109 88 109 109 76 51 133 69 0 0 133 41 51 76 88 41 133 9 76 105 0 105 136 86 156 156 71 85
144 82 156 17 144 16 102 144 0 82 16 60 102 0 0 71 86 96 85 144 83 95 144 71 120 144 144 89 23 16 47 0 89 68 89 126 0 0
134 127 89 89 100 127 76 68 0 0 0 0 76 23 76 89 0 76 0 0 137 74 137 137 149 74 74 17 17 97 157 157 149 26 26 18 29 57
26 64 26 18 108 157 57 157 97 29 9 64 157 143 23 83 157 17 23 157 125 68 0 68 1 143 157 108 61 68 83 110 0 0 0 0 87 143
4 87 125 94 68 143 143 155 155 143 73 15 76 77 80 120 76 155 73 7 143 76 0 76 31 77 77 7 43 157 110 143 120 143 15 80
43 138 23 138 150 0 150 26 26 79 0 0 56 78 29 79 107 115 101 86 0 0 0 0 23 79 14 101 99 101 29 101 136 136 136 0 103
101 42 0 0 11 133 11 100 136 82 0 0 0 0 53 90 141 101 163 163 82 90 113 133 0 133 28 143 143 0 150 150 143 0 0 0 143 11
12 51 150 0 0 0 0 6 47 47 0 51 28 51 65 150 28 87 11 154 154 154 0 104 153 165 0 0 153 69 165 105 139 69 0 0 0 0 14 153
139 165 105 105 69 95 0 69 153 24 141 63 141 141 153 63 63 114 99 114 72 63 161 112 152 99 98 165 165 63 144 98 31 165
95 153 99 103 144 161 29 27 23 113 1 45 113 70 107 113 0 11 105 66 107 78 27 24 70 11 0 0 25 0 78 25 11 27 27 70 27 24
158 158 144 0 144 111 144 0 0 106 106 144 70 87 101 0 0 0 0 144 70 158 0 101 87 87 111 70 106 0 0 164 164 63 121 63 25
164 57 90 6 160 41 141 63 80 24 41 24 0 80 25 70 51 88 141 90 70 70 51 90 86 151 0 151 0 0 71 28 0 0 0 0 28 141 155 141
0 0 0 0 0 0 0 0 104 141 0 64 140 14 71 151 27 23 84 28 27 84 115 70 115 42 70 28 49 53 111 115 42 28 64 0 0 68 27 115
23 52 52 28 111 28 42 156 156 156 59 14 160 28 0 10 28 160 97 10 10 43 0 0 0 0 82 87 160 20 31 156 87 120 24 97 82 128
146 146 146 0 148 153 43 0 0 146 15 102 144 102 132 0 0 0 0 100 24 148 43 148 24 100 148 153 25 153 102 137 62 160 137
74 78 74 110 26 123 90 160 68 114 90 17 74 78 74 122 127 127 62 89 110 68 110 13 26 13 62 27 27 29 57 72 153 12 57 153
79 153 32 79 75 72 79 105 0 91 97 79 32 75 75 105 72 57 27 105 120 27 147 147 159 99 99 144 77 158 0 144 13 71 77 147
82 25 13 0 0 25 158 13 77 158 11 82 130 11 11 53 28 62 142 142 0 139 67 76 0 0 112 7 62 76 112 86 0 0 0 0 139 3 76 86
139 113 142 124 7 95 124 67 154 154 154 29 150 29 12 156 12 70 96 24 96 70 70 0 96 0 0 70 124 124 0 12 24 161 135 124
161 135 161 140 140 162 162 157 15 25 25 25 33 110 25 67 162 1 0 0 67 157 1 110 25 12 110 140 33 35 67 135 12 140 155
23 27 157 0 157 157 114 157 0 0 165 96 26 99 96 155 27 26 0 0 0 0 17 96 72 165 96 27 165 90 141 27 141 165 27 78 27 153
93 67 109 160 56 109 160 59 165 109 109 12 160 165 0 51 86 153 95 93 153 99 165 154 154 154 69 129 15 157 61 0 69 119
61 154 105 15 154 157 0 0 100 100 154 138 100 60 105 69 111 69 119 61 138 140 25 27 83 112 138 129 122 102 87 87 87 91
9 0 112 83 28 28 61 91 27 61 83 5 27 140 102 28 28 143 84 160 17 0 70 84 42 86 160 11 11 160 0 11 0 0 0 84 19 64 84 89
0 107 86 126 98 143 98 70 156 156 73 77 40 73 160 57 0 73 77 102 40 163 76 0 0 0 0 96 96 73 68 43 106 68 77 47 96 42
160 63 63 103 115 112 5 79 111 59 111 79 111 103 112 92 0 112 0 0 103 103 65 92 92 92 115 111 111 79 111 92 164 137 147
147 147 25 161 106 64 90 91 164 79 91 25 79 62 161 0 157 137 62 25 106 147 137 25 29 160 157 157 147 147 147 45 110 15
84 84 109 97 109 47 67 100 15 0 47 0 93 20 85 45 93 67 68 147 68 134 84 67 109 151 0 15 0 0 151 68 0 0 0 0 68 155 53 41
0 0 0 0 0 0 0 0 131 103 151 156 151 9 140 110 136 136 136 147 149 97 60 60 165 16 1 83 66 97 2 0 26 160 114 160 149 114
165 27 4 43 26 149 147 43 147 141 23 141 62 141 91 62 87 100 62 81 82 82 158 128 91 163 87 96 0 86 62 96 163 163 100
163 87 62 125 163 154 154 147 77 102 60 76 76 93 147 147 96 102 147 86 0 86 0 28 80 76 102 102 76 83 76 60 28 116 0 67
151 63 151 51 2 77 77 42 103 0 107 26 78 103 78 0 0 51 148 20 148 0 0 0 42 123 0 148 26 148 77 140 27 16 140 134 140
105 0 135 94 112 94 27 159 94 0 0 94 94 31 16 31 135 13 149 13 133 140 94 135 0 62 62 73 77 76 145 76 76 76 145 103 77
62 2 123 59 103 93 0 59 76 84 145 103 145 145 103 77 73 84 111 137 156 73 129 148 75 156 0 100 33 62 33 60 148 148 0 0
0 10 130 27 0 73 92 95 73 100 95 66 128 92 146 149 146 163 17 149 7 61 163 45 47 84 146 157 97 105 84 47 61 0 59 0 59
20 163 163 40 146 132 105 59 150 137 79 99 137 10 27 27 0 51 27 27 18 18 100 1 27 0 0 1 51 99 79 27 0 51 55 1 0 0 0 140
77 16 148 23 140 51 0 0 140 51 77 143 28 51 0 0 0 0 6 148 0 77 70 113 28 28 59 140 148 130 136 136 136 77 90 77 90 136
140 77 120 136 67 27 1 135 0 0 67 27 100 27 77 110 135 110 85 0 71 0 145 136 136 136 0 152 104 92 0 0 27 152 152 136
115 115 0 0 0 0 33 105 33 115 27 152 66 152 27 143 0 0 151 149 151 28 63 161 145 87 25 0 25 25 123 149 151 159 25 78
110 0 0 123 0 78 149 123 28 152 161 71 61 150 63 80 140 140 97 10 97 10 80 10 140 63 110 63 10 137 110 59 150 82 137 82
66 82 0 0 63 66 0 97 137 77 160 26 114 145 137 0 0 42 82 77 74 74 43 0 0 0 0 0 0 88 26 74 82 80 92 108 145 145 114 140
84 7 0 59 99 140 0 0 7 140 75 140 157 133 0 0 0 0 0 0 59 99 53 93 60 59 120 133 75 93 150 150 79 27 15 80 77 61 90 77
61 36 45 67 131 67 36 81 81 74 79 1 80 101 0 0 1 46 131 0 0 63 138 16 58 92 138 155 0 0 68 4 80 92 120 0 0 0 0 0 39 87
92 138 120 94 111 80 91 87 0 0 150 150 69 70 161 42 103 84 161 91 74 162 0 161 0 0 0 23 103 74 87 70 42 69 84 0 0 19 23
0 0 147 84 147 125 60 72 145 79 73 86 60 147 145 60 92 60 73 72 60 0 0 0 0 25 79 86 72 84 160 73 72 164 164 80 113 16
35 86 0 0 80 86 127 164 61 66 0 0 0 0 72 86 135 160 39 72 61 66 0 65 43 98 141 27 141 153 123 80 27 10 10 27 10 67 49
99 133 27 0 0 0 124 27 87 87 87 133 80 80 67 10 25 91 146 146 146 0 29 72 143 0 0 72 155 47 133 58 133 0 0 0 0 133 84
146 82 49 33 155 84 135 25 58 82 63 63 144 25 144 70 162 162 74 144 104 70 25 163 2 0 9 0 0 55 162 25 41 104 104 104 9
25 56 80 19 28 163 163 163 78 153 110 153 78 82 153 29 78 155 78 98 153 163 101 28 69 155 98 28 29 29 58 153 58 110 29
16 155 3 129 73 86 73 96 86 110 96 25 25 0 31 25 52 65 0 31 25 43 31 108 3 25 73 0 0 0 0 62 32 14 21 90 62 163 83 107
94 90 111 90 78 107 107 83 135 107 0 14 105 111 107 34 107 78 105 35 21 115 136 136 111 165 16 120 7 0 13 150 150 156 0
120 13 0 0 127 64 76 76 150 63 136 0 0 0 31 120 63 120 150 147 52 164 116 63 103 111 103 121 116 20 116 28 31 28 0 111
164 72 147 72 31 103 30 113 28 20 150 0 103 154 0 154 0 0 150 157 0 0 0 0 149 98 95 2 0 0 0 0 0 0 0 0 70 70 72 80 120
70 94 109 136 136 125 149 119 88 88 153 153 149 4 61 119 0 158 55 80 55 88 161 80 68 2 0 28 2 88 0 0 0 115 136 136 116
165 16 112 163 0 99 11 157 157 116 0 0 0 0 116 0 89 163 89 43 89 143 11 0 0 0 0 0 147 147 76 80 110 86 87 25 142 86 148
148 76 123 25 88 14 64 110 147 82 82 142 62 43 43 142 110 64 0 0 28 28 28 153 81 72 90 103 0 112 112 165 153 72 103 133
81 0 0 28 28 165 72 0 65 10 103 72 153 165 90 154 80 76 76 93 154 66 154 160 0 93 101 93 125 78 78 93 26 66 0 0 76 26
76 32 101 26 0 160 26 160 151 107 15 9 3 151 151 18 139 108 139 66 116 151 93 108 66 9 143 139 165 93 116 86 86 66 151
116 165 86 143 151 9 151 133 70 70 106 165 163 100 100 100 113 133 110 62 110 154 9 114 150 163 113 100 135 100 110 20
165 163 114 136 136 103 25 89 85 111 42 137 150 25 72 42 0 72 50 0 9 0 111 25 72 89 0 103 4 0 0 0 9 136 142 115 13 58
72 142 142 0 72 0 0 90 76 165 13 0 0 0 0 0 0 0 0 157 76 110 115 76 75 157 90 49 145 88 145 106 155 92 106 58 104 43 92
99 155 92 145 155 88 92 155 58 99 145 106 25 88 25 27 25 0 0 154 57 154 94 118 99 90 54 55 69 0 119 57 57 119 0 0 55 0
66 0 0 0 57 69 122 94 0 111 94 94 157 51 162 121 134 89 107 148 9 31 31 31 31 9 148 89 58 0 0 31 58 60 31 78 51 162 148
89 58 31 58 151 153 153 165 149 61 151 66 165 66 133 20 30 47 156 71 71 81 61 156 156 42 156 47 156 156 151 162 47 47
71 71 51 77 26 101 28 102 153 107 90 28 103 101 102 28 60 74 51 77 6 107 0 102 101 77 77 153 51 90 103 101 26 144 7 142
26 72 144 51 33 144 96 72 110 51 113 96 145 128 12 145 51 145 33 142 141 96 0 113 93 33 133 146 146 143 125 77 158 125
77 78 114 153 10 160 106 77 67 78 106 85 78 146 77 67 0 131 0 76 76 10 106 10 11 76 60 155 97 125 103 60 143 53 64 106
76 155 106 97 103 97 70 130 7 0 64 76 103 97 103 76 115 70 11 136 16 12 154 132 133 143 114 153 159 153 128 89 79 0 10
79 79 104 143 12 37 154 114 143 0 10 136 0 0 0 26 26 154 159 85 159 33 159 71 113 69 154 84 159 159 103 103 62 103 71
103 0 156 9 71 85 26 124 71 0 117 147 148 1 50 27 147 110 112 81 0 15 148 27 50 112 65 45 65 74 0 0 0 0 147 28 14 2 80
148 28 110 144 142 72 62 53 72 161 99 99 99 69 69 123 161 99 53 69 69 72 72 62 72 72 67 72 74 53 161 74 145 142 164 164
79 79 89 28 75 31 89 31 78 128 131 0 0 78 31 12 28 79 89 79 79 89 73 75 79 0 0 0 0 146 149 61 23 146 123 146 1 57 41 40
107 10 76 146 146 40 50 157 149 146 77 50 10 149 77 40 157 157 10 10 150 16 5 76 25 76 76 5 5 66 4 17 76 143 101 25 76
25 73 57 101 73 72 101 0 57 143 0 4 0 16 31 26 162 162 57 57 87 107 121 87 77 77 28 123 77 31 28 28 77 12 77 87 57 65
121 77 89 26 77 87 83 151 133 133 63 138 47 63 20 84 68 63 145 63 145 68 68 47 47 0 11 145 0 47 84 63 6 47 84 68 47 47
164 47 145 17 69 105 7 69 0 0 105 124 105 69 12 164 109 0 0 0 0 0 0 109 12 7 69 128 67 124 105 156 77 119 80 158 144
158 158 92 88 70 66 1 105 80 105 0 1 1 81 88 70 70 0 88 161 92 77 77 88 156 151 152 39 69 77 47 56 69 77 28 69 69 28
158 151 69 61 158 19 61 158 152 77 151 77 158 47 61 0 151 19 164 164 81 81 99 105 28 11 48 105 116 63 28 123 123 0 0 88
60 99 11 63 105 88 0 11 63 0 0 85 11 150 13 149 1 149 51 13 6 94 129 164 99 150 99 96 41 96 164 99 94 119 135 164 25
135 129 149 86 96 51 135 146 31 31 31 146 144 90 91 161 161 161 129 98 116 91 164 144 137 98 98 64 144 90 0 64 0 116 64
0 137 164 6 15 57 57 9 37 164 148 13 37 57 133 148 162 142 142 148 57 148 148 164 13 162 57 13 131 57 13 57 0 133 5 26
116 29 79 12 163 141 88 154 153 88 26 154 0 26 116 153 155 26 153 116 163 139 88 129 129 0 26 0 0 25 152 89 25 102 89
152 142 65 0 65 152 84 25 84 72 111 112 76 84 0 84 69 102 101 84 102 72 102 152 76 146 101 121 101 147 147 161 77 101
146 25 32 61 0 147 25 35 146 101 32 101 77 147 0 61 154 101 0 0 77 101 146 99 67 146 40 12 10 117 161 10 146 15 87 117
99 46 123 93 146 153 161 124 93 129 0 0 146 146 0 0 10 150 14 69 111 27 14 150 69 155 27 9 27 145 111 145 145 145 69 27
145 140 69 27 145 35 48 111 0 94 27 0 146 150 125 16 139 63 93 139 162 18 109 16 146 0 65 150 81 63 93 76 93 76 63 109
76 0 65 0 0 0 0 13 15 109 141 51 51 54 136 165 13 2 165 91 109 63 51 91 91 63 141 165 1 71 122 71 3 62 165 1 2 136 142
69 47 68 163 71 103 103 103 89 132 103 69 68 103 86 108 142 0 43 69 0 0 82 108 60 71 71 69 132 71 151 79 79 142 162 156
162 114 162 77 162 114 151 77 77 109 58 77 109 79 50 142 79 58 151 77 162 114 0 58 162 49 162 162 162 74 105 154 154 74
40 119 108 63 3 3 51 143 58 105 162 162 15 10 162 0 113 51 51 0 0 0 16 70 41 43 70 59 38 103 103 65 103 103 43 27 0 4
61 0 131 65 65 27 70 65 103 159 61 103 4 0 0 133 142 128 29 29 18 142 106 159 24 16 29 141 24 159 0 115 18 24 64 88 44
106 82 159 0 24 0 0 24 0 150 76 124 82 92 154 85 12 33 25 154 92 161 76 25 0 160 147 0 140 140 0 37 76 33 160 33 150
160 0 147 146 149 133 121 102 107 114 49 144 165 114 10 153 0 165 15 161 140 102 107 10 165 161 3 165 114 161 0 0 0 0
151 57 57 111 77 77 57 31 111 0 63 77 109 31 57 141 137 31 57 0 0 63 77 77 63 151 151 112 57 151 77 146 81 123 146 4 4
61 61 74 10 98 10 146 10 81 47 70 86 79 146 79 74 5 0 10 0 81 61 79 146 146

0.234 0.0714 0.752 0.971 0.875 0.698 0.639 0.97 0.275 0.867 1.17 1 0.704 0.759 1 2.6 1000000000 1.48 2.67 0.567 2
0.00293 0.847 0.515 0.148 0.0542 0.05 0.949 7.5 0.977 0.803 0.274 1 0.743 0.0948 0.315 1.86 -1.81 0.95 0 1000000000 1
0.615 0.882 3 -0.595 1000000000 -0.24 -1.81 0.871 1000000000 1000000000 0.544 0.743 0.536 0.554 0.615 0.919 0.905 -4.02
0.798 1 1.44 -0.248 3.18 -0.376 0.0135 1.1 0.0119 1000000000 0.951 0.405 0.0253 0.743 0.0119 0.73 0 1000000000
1000000000 5 0.615 -0.00434 15 1 0.101 2 0.829 0.73 0.895 0.211 0.487 -0.791 1.52 0.782 0.17 0.487 1000000000 -0.853
-0.964 0.625 1000000000 1000000000 2.33 0.906 347 9.11 0.181 -1.38 1000000000 1000000000 1000000000 1000000000 0.56
0.0501 817 0.411 538 2.33 375 0.38 0.38 604 1.52 0.977 0.488 0.178 0.765 1000000000 132 0.00293 0.995 1000000000
1000000000 0.558 0 0.915 1880 0.931 1000000000 1000000000 1000000000 1000000000 1000000000 0.204 -0.71 0.943 0.666
0.926 0.872 0.997 1240 0 0.0245 1000000000 1000000000 0.51 0.186 0.821 3.66 0.34 0.857 -0.07 1000000000 36 0.783 0.857
0.0892 0.724 0.905 0.875 1000000000 1000000000 1000000000 1000000000 2.94 1.14 0.38 3 34 0.0423 -0.19 0.0245 3 0 53
0.157 0.497 0.287 0.766 0.607 3.6 0.0188 -1.24 0.124 0.283 0.224 0.0293 0.0243 0.617 -3.19 0.0121 0.959 0.106
1000000000 0 0.821 0.996 0.0712 0 0.0234 2.32 245 0.455 3.32 0.788 0.776 0.0277 0.585 0.256 0.88 0.104 0.14 0.00399
7710 0.981 0.319 0.606 0.125 7710 0.0166 45 -10300 1000000000 1000000000 45 0 0.325 2250 0.192 0 45 0 2650 0.493
1000000000 0.819 0.961 11.9 0.544 0.191 1 0.924 0.577 0.0435 0.748 0 0.714 0 0.653 0.759 53 0.333 0 3.32 0.103 7
1000000000 2 1.71 24.5 0 0.00158 2.6 0.403 0.803 58 4 0.977 0.383 0.71 0 0 0 1000000000 0.894 3630 0.427 0 1000000000
1000000000 0 0.927 0.977 0.876 0.894 0.788 596 655 1000000000 1000000000 1000000000 1000000000 3680 0 7710 0.964
1000000000 2030 1000000000 1000000000 0.234 0.66 0.81 0.0452 0.752 0.471 0.0605 0 0 0.0542 0.0287 0.463 0.723 -0.355
-1.22 0 0.76 0.0117 -0.355 1 -0.283 0 0.685 0.0287 0.145 0.993 0.438 0.52 0.174 8 0.0287 0.327 0 1.33 0.0287 0 0 0.463
27 232 1000000000 655 5.13 0.963 0.0287 0.297 -1.33 0 1.33 0.894 1000000000 1000000000 1000000000 1000000000 0.04 0.692
0 0.0452 0 0.638 72.4 0.487 0.327 0.0206 0.0634 0.107 0.468 1 7710 1 194 3 3680 0.00684 0.231 0 0.952 988 1000000000
456 0.0062 295 968 0 0.0192 0.0179 0.248 0.963 9 0.632 1 5400 0.12 0.239 0 0.782 0 1000000000 0 -0.462 -0.223 53
1000000000 1000000000 0 0.493 0.872 53 0.277 0.0619 3.5 13.3 1000000000 1000000000 1000000000 1000000000 0 53 0.333
8.64 0.875 27.1 0.467 15.4 0.362 0.168 0.836 1000000000 0.742 21 0 1000000000 1000000000 0.667 25 0.5 0.486 0.936 0.004
1000000000 1000000000 1000000000 1000000000 0.00293 0.31 0.00955 10.2 0.365 0.882 0.145 0.948 2.84 45 1000000000 0
-0.964 0.107 0.487 1000000000 0 0 0.831 1000000000 1000000000 18 0.565 0.8 24 0.325 -2 1000000000 1000000000 1000000000
1000000000 0 0.398 0.736 5 0.00399 -0.266 0.202 16 -2 -0.497 0.00907 1 0.497 0.124 0.822 1000000000 0.658 0.996 0.00516
1000000000 1000000000 0.915 -10100 0.0119 0.92 0.293 -10300 1000000000 1000000000 1000000000 1000000000 0.167 0.996
0.473 0.0119 0.905 0.995 21 0.939 1000000000 13 0.998 20 0.441 0.783 0.834 0.116 0.86 -0.00434 -1.81 0.926 0.28 0.769
8.5 -0.791 0.959 0.011 0.599 0.992 2.41 0.058 0.946 6.61 0.714 0.147 0.706 0.991 0.0942 0.996 0.28 2.07 0.335 0.333
0.52 0.183 0 1.34 5.81 0 0.743 4090 0.986 1.07 1000000000 0.0517 0.43 0.763 0.169 0.09 -1.77 15 164 0.4 1000000000
1000000000 0 1000000000 0.199 1.62 0.195 0.534 0.856 2330 0.856 12 0.615 0.145 0.954 1000000000 0.759 5.33 0.99
1000000000 1000000000 4.91 1.96 0.137 4090 0.0971 59.8 1000000000 1000000000 1000000000 1000000000 0.053 634 0.218
1000000000 3.5 0.906 0.49 41.2 2330 31.3 1000000000 1000000000 0.657 0.186 -1.24 19 0.783 0.223 0.821 0 0.848 0 0.315 0
0.71 0.536 5400 16 0 18 1000000000 474 -0.1 56 0.00399 2.83 0.958 0.848 108 725 0.325 0.449 34.9 -1 1000000000 2
1000000000 1000000000 135 -0.964 1000000000 1000000000 1000000000 1000000000 -1.68 0.834 0.00427 0.71 1000000000
1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 0.213 0.0132 1000000000 31 0.959 0.1 15 6
0.183 0 0.906 -0.853 -0.731 0.782 0.0218 484 0.054 0 4090 -0.497 0 0.00293 7.11 0.128 0 -0.751 39 1000000000 1000000000
2540 -0.23 0.33 0 0 0 -0.625 10.3 -0.266 0 0.283 0.117 0.828 2.94 0.333 0.697 -1.17 1000000000 0.444 -0.45 0.384 0.781
0.444 0.0769 0.12 1000000000 1000000000 1000000000 1000000000 0.944 0.192 0.151 0 0.484 0.544 0.00479 3 9 0.0872 0.333
19 0.688 0.109 0.931 1000000000 407 0.996 0.12 1000000000 1000000000 0.377 1 0.00516 0.285 0.387 3 1000000000
1000000000 1000000000 1000000000 0.0811 17 957 0.0192 1790 24 0.0148 3050 0.82 0.405 0.991 0.0354 0.164 2.82 0.743
0.0452 0.0913 0.199 0.0605 0.99 -1.22 0 0.999 0.512 592 0.926 0.449 0 0.603 0.359 0.771 0 0.0276 0.927 4.68 0.635 0.17
51 0.547 4 -0.572 6 2.82 -0.23 -1.77 1.33 0.059 35.6 0.943 6 0 0.999 24 0.86 0 7 0.18 49.9 1 0 1000000000 20.2 0.0114
36 0 0 0.995 0 2.13 0.381 0.183 0.905 1 1.13 0.0427 0.00722 0.629 0.997 0.971 0.483 6020 0.942 1000000000 0.483 7 71
1770 0.294 0.0372 1.78 3 1000000000 1000000000 0 0.846 2 1140 0.0747 0 0.00886 0 1 2.5 0.0298 -0.0707 0.874 0.054 0.816
1000000000 0.293 0.417 7710 1000000000 1000000000 0.875 0 3.18 2360 0.191 31.5 1000000000 1000000000 1000000000
1000000000 0.0135 0 826 22.5 0.6 0.586 0.36 5 0 0.698 5 0.201 0.691 0.0692 0.886 1.78 0 0.984 10 0.89 3 1970 2.02 10
26.9 4090 222 1000000000 16.2 1000000000 1000000000 -16 2 1 1000000000 3 20 0.999 0.763 16 0.998 0.683 0.994 0.0948
0.0348 0.905 0.919 0.0444 1 -0.595 1.78 0.223 0.942 0.714 0.595 0 0.93 4.67 1000000000 1000000000 0 0.0103 8 0.0161
0.97 5 0.0564 0.458 0.296 0 0.161 0.0136 3 0.2 0.0105 0 0.856 0.065 1000000000 0.0444 0.725 0.975 0.0921 1000000000
1000000000 0.946 29.3 -0.1 0.804 2.02 0.00427 1.87 0.127 1000000000 1000000000 1000000000 1000000000 0 7.18 7 0.946 32
2.79 0.0765 0.449 0.116 1.42 0.834 0.946 3.51 0.148 0.183 0.999 1.9 0.977 0.997 0.697 0 0.83 0.94 3.32 0.00298 0.209
0.292 9 0.902 0.265 1000000000 0.00399 19.9 0.98 0.259 1.5 0.997 0.981 0.00516 0.287 0.0692 0.886 -10200 7 1 0.185
-0.61 1000000000 397 0.294 0.159 0.766 0.905 1 0.0225 0.999 1000000000 1000000000 0.0148 0.0596 0.124 0.037 0.486
-0.814 0.14 21 20.8 -10300 0.913 0.673 0.513 0.0948 -0.396 1.13 2.22 0.191 0.937 24 0 0.487 0 0 0.906 29.1 0.0787
1000000000 0.941 0.201 -0.552 -0.853 0.408 19.1 3.51 0.673 2.6 0 -0.731 0.458 0.0174 -1.38 -0.358 0.107 0.617 0.902 0
40 347 0.782 0 4.41 0.96 0.0313 0.5 0.384 25 0.4 1000000000 1000000000 1000000000 0.343 0 8 0.943 0.846 2 0.0109 2.42 0
2.08 0.963 1.55 484 0.376 0.0596 0.165 1 0 0.0151 0.902 0.145 1000000000 0.118 295 0.197 0 0.961 7710 1000000000
1000000000 1000000000 1000000000 3.35 3.93 0.0986 3630 0.0192 5.69 993 685 0 32 0 0.917 -0.00434 -3.19 1.51 0.595 0 0
17 48 -0.32 9.11 24 3.89 1.33 0.148 0.0412 1000000000 0.0251 1000000000 1000000000 0.874 2.01 16 0.434 0.343 0.0541
0.595 7.11 64.7 1 15.7 0.188 0.657 0.0452 0.131 0.372 0.669 0.595 0.442 1 3 0.0731 32.5 0.905 53 26.3 -0.396 4 3.85
0.0562 1000000000 0.0287 0.59 -0.248 0.595 4.15 0.00722 0.402 0.7 0.631 0.94 0.998 0.0287 0.131 0.00722 0.669 0 0.145 1
0.617 0.998 0.606 0.133 0.958 0 0.0873 0.296 1 1000000000 0.00337 1000000000 2.41 0 0.0567 0 2.33 0.624 891 0.224 17 0
0.496 0.949 0.83 -1 1000000000 1 1000000000 1000000000 2 17 1000000000 1000000000 1000000000 1000000000 3630 0.684
0.335 0 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 0.746 2.24 6 0.872 10 0
0.959 0.894 0.688 0.256 0.936 0.0293 0.588 0.029 -0.587 3.32 0.946 0 8 1.82 0.794 0.165 0.25 1000000000 -0.144 0.228
0.178 0.315 0.405 0.769 0.131 3.02 0 0 0.184 0.968 0.607 0.12 0.839 0.254 0 0.928 2.82 0.116 29.1 3.18 0.25 0.956 4.68
12.5 0.105 0.0192 0.825 19 32.5 0.993 0 7.94 1000000000 15.8 0.874 43.8 0.961 0.983 0.296 0.467 0 0.35 27 0.997 0.766
0.0692 0.0638 1 0.23 1.46 7710 988 2.72 0.455 0.131 16.2 0.0888 0.607 18.7 1000000000 2.42 1000000000 -3 574 4480 0.387
0.951 826 1.17 7710 2.43 -0.358 22 1000000000 0.0873 -1 4.68 2 0.202 0 6020 2170 0 0.561 2 0.9 -0.462 0.0575 1.82 0.148
1000000000 4 0.325 286 0 742 1000000000 1000000000 32 0 0.182 167 407 -0.462 2330 2700 0.0948 0.856 0 0.0348 0 0.959
0.999 1000000000 0.337 0.488 0.324 0.975 0.856 0.999 0.96 1000000000 1000000000 0.279 0.0282 0.98 0 0.891 0.725 6 0.952
3 45 0.144 0.92 0.98 1000000000 0.874 -2.43 0.468 95.2 3680 0.423 7710 1290 722 0.241 0.363 295 2.41 0.897 0.351 0.53
0.182 1.04 1000000000 0.635 1580 0.617 0.712 0.182 0.047 0.906 1.01 162 0.576 0.995 11.7 0.234 0.0596 0.165 24 604 0.18
0.872 1000000000 0.0391 0 4.14 0.139 1.8 1790 4630 1000000000 1000000000 1000000000 0.143 0 -0.23 36 0.038 0.0412 0.558
0.0555 0.85 0.997 0.5 19 0.018 0.377 0.54 0.947 0.589 0 0.626 0 1.83 0.979 0 0.257 0.969 0.688 0.185 0.438 0.819 0.106
0.257 0.944 1000000000 0.13 1000000000 -0.095 0 0.882 0.989 0 0.958 5 0.339 0.865 0 0.0187 53 0.985 0.859 0 -0.23 1.65
1000000000 0.00399 0.856 -0.23 0 0 0.0811 1 2.21 1000000000 1000000000 5.5 0.0112 0.898 53 -1.25 1000000000 0.567 0
7.42 1000000000 1000000000 1000000000 0.0348 1 0 132 0 0.959 0.121 1000000000 1000000000 0.0219 0.567 6020 0.327 -2.54
0.325 1000000000 1000000000 1000000000 1000000000 3 742 1000000000 1140 347 -0.176 -0.396 -0.853 0 0.991 957 0 0.362
0.0609 0.961 1 0.0731 2170 0.101 0.0144 0.88 1040 7 0.771 0.201 3.02 4 0.962 1000000000 1000000000 0.949 0.183 0.918
-3.91 3070 0.0847 0.763 0.714 0.0193 1000000000 21 1000000000 0.00153 0.771 0.0609 0.961 1000000000 0.56 0.965 0.434
1000000000 1000000000 0.534 0.85 0.599 0.913 0.0133 0.0619 1000000000 1000000000 1000000000 1000000000 0 0.639 0.871 0
1.42 0.93 0.372 0.88 1.87 0.00779 1000000000 1000000000 -1 0.405 2 -0.751 5.41 0.998 0.515 0.957 -0.24 1000000000 1.76
-0.595 0.351 0.588 9 0.997 -0.396 0.0811 0.547 1000000000 1000000000 0.715 1000000000 0.0469 0.449 0 -0.358 0.291 0.959
4 0.491 0 -0.00434 194 0.0348 0.959 0.875 0 0 0.739 1790 0.333 0.274 -7.78 0.0161 4.68 0.667 0.111 0.125 0.75 -2 0.0247
0.402 0 0.34 0.333 1000000000 1000000000 -1.81 0.928 1000000000 0.0636 0.0289 1 0.94 -0.355 0.638 0.467 0.498
1000000000 1000000000 0 0.0247 6020 0.246 0.0605 0.12 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000
0.78 0.0289 0.66 0.0823 1110 0.018 -0.0732 0.33 0.00153 0.988 0.0348 0.943 0 1000000000 -1.12 0.405 0.947 1000000000
1000000000 0 0.0144 0.995 0.356 0.463 45 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 -0.485 0.995
0.0768 1.67 2.01 1.81 4 1 0.18 2.1 0 -2 24 1.13 1 273 1430 -1.33 0.215 6020 -0.0751 0 0 0.913 0.978 0.054 0 3 6.33
0.603 24 5.13 1480 5.88 1000000000 1000000000 5.57 0 0.953 1000000000 1000000000 -0.00434 0.0249 0 2.95 0.0126 0.782
0.989 1000000000 53 891 0 1790 0.018 20 18 1000000000 1000000000 1000000000 1000000000 0 0.00907 0.278 0.619 5 0.875
24.2 474 2.97 0.0971 1000000000 1000000000 0 -2 397 -16 0.959 0 0.874 0.98 0.87 29.1 0.0605 0.0164 1000000000 0.442
1000000000 1000000000 1000000000 0 0.363 0.66 0.029 164 0 206 0.993 1000000000 1000000000 0 0 1000000000 1000000000
0.00436 0.995 0.455 16 0.988 30.7 0.116 53 0.00276 2.8 2.43 0.131 0.811 1.13 0.018 2.66 0.00763 3 1.28 1000000000
1000000000 1000000000 1000000000 -0.595 53 11.9 115 0.969 0.967 0.576 22 0.925 0.0374 5400 2.52 0 0 34.9 1000000000
1000000000 346 2.42 0.927 0.964 1.25 0.117 1000000000 1000000000 1000000000 1000000000 3 19.9 0.554 0.917 0 38.1 1.51
0.73 1000000000 10 0 1.89 0.0455 -0.23 0.946 0.999 0.5 346 0.856 0 0.25 1.13 0.118 0 0 0.898 45 -3.13 1000000000
1000000000 1000000000 2 3.51 0.029 0.957 0.833 25 1790 779 0.0873 1.33 -0.396 14.2 0.765 0.0654 0.966 1000000000 0.4
35.6 0.327 1000000000 1000000000 3.57 0.684 0.00839 0 3.13 45 1000000000 1000000000 1000000000 1000000000 4 0.782 0.263
0.004 0 0.139 0.203 0.993 0.798 0.595 0.219 0.0192 0.283 -3.19 0.335 1.76 0.714 -16 0.941 0.97 0.135 0.0239 0.0944 -484
-0.396 0.816 0.109 1000000000 0 1000000000 1000000000 0.0284 0.215 0.405 0 0.6 0.856 0.658 0.043 0.405 0 3710 0 -0.853
0.979 0.961 0.589 0.0723 0.996 0.17 0.765 0.148 0 0.607 1.62 0.271 0.0105 0.129 2.08 0.82 0.728 8.05 -1.38 106 0.000906
-0.0832 -0.625 1.76 0.52 -0.472 0.988 -0.24 0.894 0.984 0 0.00152 2 24 0.165 3.75 0.0555 2.02 3.75 0.17 43.8 0.97 -0.1
1000000000 0.944 -0.24 0 5 1000000000 0.986 0.7 0.12 0.944 1.89 1 -0.595 0.67 1000000000 1000000000 1000000000
1000000000 -3.27 0 0 0 0.0337 4.14 0.961 2.45 0.488 0.562 0.59 22.3 0.31 0.248 0.0862 0.986 2.53 0.0791 0.842
1000000000 0 0.339 9.11 0.136 0 0.0109 0.0287 0.43 0 0 0.0309 0.961 0.0609 9.11 0.946 0 1 0 1000000000 6 0 -2 0.956
1000000000 2 2 1000000000 1000000000 0 2 7710 3680 -41 -1.24 0.988 1000000000 1000000000 1000000000 0.986 9 2.34 7 0
0.455 0 0.0374 18 5.41 1.33 24.2 2.44 10 30 0 1 -0.751 0 -0.552 1000000000 30.7 0.972 2.52 0.669 15 0.668 0.182 0 1.46
-0.853 0 117 1000000000 1.89 0.0692 1000000000 0.962 1000000000 1000000000 0 0.185 1000000000 1000000000 1000000000
1000000000 0.588 0.577 0.915 0.0619 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000
1000000000 -1 2890 4.5 413 9 -484 0.638 0.975 0.961 0.0609 27 0.405 0.25 1.63 2.16 0.765 0.461 0.917 0.0631 0.76 0.913
1000000000 0.797 0.0284 273 0 2.37 0.87 1920 51 0.03 1000000000 -0.266 0.25 2.57 1000000000 1000000000 1000000000
0.0463 0.961 0.0609 22 0.946 0 0.191 0.991 1000000000 0.405 0.4 0.0103 0.0921 6 1000000000 1000000000 1000000000
1000000000 18 1000000000 0.981 0.882 0.427 0.12 0.977 0.0234 0.5 1000000000 1000000000 1000000000 1000000000 1000000000
0.455 0.00264 7710 2460 0.0564 3.75 0.034 1.78 0.445 21.3 407 459 3290 0.318 1.64 2.83 0 7 0.0424 0.0427 0.0299 0.0299
0.852 2.82 0 0.0192 0.816 0.0424 1 1000000000 1000000000 -0.266 -1.38 -0.0707 0.956 33.5 2.13 0.848 1.44 1000000000
0.191 0.0372 0.00781 0.86 12.5 1.22 1 56.3 1000000000 1000000000 -0.853 -0.853 0.946 40.3 1000000000 20 0.276 2.65 2.13
0.765 0.265 0.997 0.0692 273 7710 1290 2.02 0.886 0.179 0.0369 0.0291 1000000000 2.15 19.8 1.9 1 0.148 0.148 0.17
-0.355 0.179 1000000000 1000000000 3290 0.0808 2130 0 19.8 -0.462 1000000000 0.588 1.25 0.451 -1 0.952 2 0.0787 0 1 12
0 0.0196 0.535 0.293 0.763 1 3 1.96 3.11 0.148 0.174 0.17 0.00656 0.0162 1.5 1 51.8 19.9 0.372 6 1 0.00082 2.8 0.632 -1
0.0175 1 12 634 4090 28.4 0.743 0.979 0.486 0.988 0.486 2.52 45 0.248 4.41 0.894 0.0692 0 0.0416 0 0.0305 0.42 0.387
0.834 0.999 0.2 0 0.743 0.961 0.96 0.97 0.0609 1.82 1.76 0.876 0.154 9.11 0 0.0289 0 1.64 15 0 22 115 0 18 0 1000000000
4.56 -0.1 5.77 0.971 1000000000 1.51 0.0631 1000000000 1000000000 1000000000 0.043 0.976 0.0186 0.595 6 3.34 30.7 0.445
0.529 1000000000 22 1000000000 1000000000 0.0337 7710 0.512 27 1000000000 1000000000 1000000000 1000000000 1000000000
1000000000 1000000000 1000000000 0.065 1580 0.248 0.0133 1120 0.0108 0.997 0.31 0 0.977 2.16 0.423 1.96 0.141 0.157
13.3 0.38 0.313 0.12 0 0.804 0.0152 0.226 0.047 0.963 1.52 0.018 0.000317 0.704 0.997 0.991 6.54 1.76 2.1 0.405 3.02
-1.93 1000000000 1000000000 0.0692 0.0117 0.962 0.0282 0 0.92 0.215 0 0.836 -10100 1000000000 0.25 0.67 0.537 0.913
1000000000 1000000000 0 1000000000 0.372 1000000000 1000000000 1000000000 0.515 35 0 0.975 1000000000 22.3 0.638 0.975
0.003 0.0731 0.952 2 0 0.981 0.107 4630 0 0.584 0.956 0.891 0.903 0.043 459 0.958 1.03 1000000000 1000000000 0.0062
-0.472 -1.21 0.986 0.0723 0.00399 0.941 1490 0.894 1.62 0.392 1.03 -1 0.82 0.996 0.153 0.449 1.37 7 0.179 0.743 0.405
45 0 0 0.00104 0.191 19 36 1 1.37 0.0118 0.191 0 0.191 0.736 0.544 0.947 7 0.482 0.00839 0 135 1 0.0731 6020 0.71 19.8
-0.266 0.0258 0.701 0.169 0.00233 -1.05 2.01 7.41 0.00151 -0.853 0.39 0.54 0.0314 757 0 0.277 1000000000 0.0461 13.1
2170 359 0.999 0 0.999 1.75 8.64 0 0.577 0 0.0317 -1.22 18.5 0.483 0.202 0 0.923 2.43 3.57 0.99 0.325 1.46 43.8 0.991 9
3 0.284 0.0112 0.284 0.871 0.88 0.441 19.5 1000000000 0.42 1.76 0.296 1 0.966 0.263 0.487 0 2170 0.902 27 162 0.199
0.852 0.989 0.0606 0.902 9.42 1660 0.836 0.0469 2.23 0.0892 0.171 0.688 2700 0.161 1000000000 0.707 1000000000 3020
1210 0 6.54 0.129 0.5 7710 2.21 0.0812 0.133 16 2.3 -0.41 0.408 0.0298 1 42.3 2250 0.00427 13.3 0.165 2.18 0.165 2890 0
0 1000000000 14 596 1.68 0.205 1.44 1290 0.204 222 2 0.961 0 10 0.0225 3 45 0.952 0.769 0.996 0.05 0.986 19 0.915 0
1000000000 0 0 12 0.981 0.17 24 0 0.606 0.815 0.963 1000000000 0.361 0.985 1000000000 1000000000 1000000000 0.0289
-1.22 0.398 0.95 0.998 0.418 0.964 0.00585 27 1.07 -77 0.287 0.617 0.985 0.998 0.012 0.182 -0.248 2.07 6 0.742
1000000000 0.544 0.174 10 0.0892 0.71 1 7 1000000000 2 0.00264 4630 6.57 0 -0.731 0.669 0.2 0.011 3 1000000000 2 407
-1.77 0 0.0449 3 0 4 0 1000000000 1000000000 1000000000 1000000000 0.131 -0.266 0.125 0.109 5400 680 -0.266 0.248 0.529
0.0317 18.5 2.82 0.564 3.57 0.959 0.0000482 0.981 0.405 41 263 0.249 0.133 0.875 0.0768 13 -35 33 2.13 2.41 3.57 3.57
0.372 1 0.0376 0.209 0.0793 0.135 0.047 0.94 0.964 0.0374 36 24 0.876 -0.964 0.0211 0.964 0.000722 0.986 0.271 3 0.784
1000000000 1000000000 0.0723 0.973 4 -1.17 53 0.808 2 4 0.985 0.809 0.18 1 1000000000 1000000000 1000000000 1000000000
0.947 0.588 1.66 0 0.688 0.828 0.972 4.67 0.465 0 0 0.359 0.118 1580 0.991 0.377 0 0 0.185 0.839 0.178 1770 0 0.5 0.874
1770 0 0.993 0.0921 0.25 0.0954 0 0 0 7710 0.405 4100 1400 2 0 0.861 0.179 0 5930 0.00779 16.8 -0.595 596 1.76 0.0151
0.381 2.24 0.00763 10.2 2.24 1000000000 0.381 0.00779 1000000000 0 1000000000 0 0.986 -0.0447 0.738 0.39 0.515 0.611
0.0527 0.0411 0 0.0141 1660 295 -0.3 0.0673 643 0.973 -1.93 -0.266 757 5 359 0.833 0.7 5 19 1950 0.846 0.501 6020 0.338
2.22 -1 17 45 4.68 0.126 0 -0.376 0 0.954 2030 -1.81 0.423 1.64 0.515 0 3630 0.257 0.0188 1000000000 2.5 0.284
1000000000 0.257 0.878 -0.376 0 0.146 0.714 655 0 0.257 0.0374 0.398 0.515 0 2 0.819 0 -10200 1000000000 1000000000
0.14 5 0.992 -10100 10 0.0216 0.292 1000000000 1000000000 1000000000 1000000000 1000000000 1000000000 0.407 3 0 81 9
0.242 16 0.851 0.117 95.2 0.22 130 0.218 0.285 0.863 0.145 0.745 2.03 557 0.0855 6.67 0.999 3710 0.493 3 4.67 9 74 2.16
-16 4090 36 0.0886 0.959 0.0882 359 2170 1.63 0.956 -1 0.45 0 206 592 0 0 62 1530 -1.38 -10300 54 -0.699 0.915 8 2 1.25
0.007 0 1.14 0.369 0.625 6020 5 643 0.486 0.398 2.18 1000000000 1 0 0.964 0.0374 17.4 1 0.92 0.949 -1.17 2 0 0.339 2
3.22 -0.0707 0.5 0.904 1000000000 1000000000 2.03 0 0.405 2 3.6 0.905 1.72 1000000000 2 -1.24 1000000000 1000000000
0.0276 0 0 6 0.405 5.38 0.658 0.202 19 0 0.982 0 0.34 0.586 117 0.158 13.2 0 3.93 0.0374 0.989 0.829 0.294 0.422 0.925
-1.93 0.683 4 0.304 7.85 3.35 0 0.798 0.966 0.986 0.0062 0.98 0.931 0.483 0.0731 29.1 0.997 0.989 0.998 12 2.15 15 5.8
0.0374 0.185 0.966 2.01 1.32 5 0.053 0.999 1000000000 47 1000000000 3 25 1000000000 0.956 0.724 0 1 0.7 0.191 0.0175 0
0.954 2330 7 0 0.059 45 245 0.39 0.0317 0.0317 3050 0.515 1790 132 0.265 15 0.215 0.0117 5 0.015 0.465 9 0.844
1000000000 17 2 -0.0447 51 0.467 53 13 0.986 0.0189 0.319 0.398 0.765 1.72 0.0289 0.0104 1000000000 -1.64 12 0.956
0.141 0.184 0.997 6 0.589 0.852 2.1 24 24 1000000000 -1.22 1000000000 1000000000 -0.595 0.673 0.981 -1.24 0 0.958 0.88
0.054 7 18 39 0.411 0.987 0.97 0.987 1 17.3 0 3680 0.962 1000000000 0.987 41 0.0613 4.07 0.943 0.0791 40.3 0 0.96 7710
0.966 19.8 19 5.88 0.607 0.131 0.932 95.2 9.4 0.947 1.3 0 2.18 1000000000 0.607 -0.595 0 0.958 16.8 0 22.5 6020 0.887
1000000000 -0.0751 0.606 42.2 1000000000 1000000000 891 8.05 0.966 0.92 0.836 0.765 0 16 0.0769 1 0.231 0.0526 0.688 2
0.0452 2 0.875 0 0.12 1.76 0.958 0.996 0.0354 1 1.5 24 1000000000 1000000000 0.977 0.991 1000000000 1000000000 0.361 0
0.05 397 24.2 -1.25 0.333 117 -10100 0.371 -4.68 0.0117 -5.68 0.0106 5.33 0.00422 0.612 0.811 206 0.856 0.241 0.841 47
2.38 0.00422 0 0 10.3 1000000000 0.905 -6.67 1000000000 0.966 0 27 0 0.293 6.61 2.1 0.77 0.738 0 0.675 0 0.977
1000000000 2 -2 19.1 -0.791 1.76 722 1.41 1770 3.6 0.733 988 1000000000 10 1000000000 1000000000 1000000000 1000000000
8 1 0.675 0.0279 0.121 0.0731 0 0.362 0.153 7 0.25 0.946 14.2 0.975 0.536 0.202 19.1 5.17 1.64 0.958 0.00781 4.67 31 0
9 0 2.41 0.00516 5.57 0.0619 0.478 0.0317 170 0 2540 0.882 10 1.51 2.65 2.24 0.00328 1 2.18 62 31.2 2.13 34.9 2.15
0.00848 1000000000 0 206 1000000000 1000000000 0 2.87 -0.587 71 1 -10100 2 15 -1 1 53 0.672 0.151 0.462 0.215 0.98
0.773 1 0.436 0.815 2 1140 2700 0.989 1.62 968 0.958 12 0 0.0186 2 -0.472 4 6020 0.805 0.0936 1000000000 -0.07 0.482 0
0.39 0.89 0.151 0.54 0.43 0.859 0.287 0.246 0 0.294 0.535 6.61 0 1 0.0166 0.692 -0.472 0.767 0.773 0.698 1 0.107 0.436
4 2.62 0.325 0.0487 1 1000000000 22 0 -16 0 0 164 -0.0173 0 2.51 1.33 5 1.82 1.12 0.12 2.57 1000000000 0.179 0.247
1000000000 0.894 2 20 1.65 1700 3 1.95 0.0277 0 0.012 0 1000000000 1000000000 45 0.054 5 1.33 0.52 0 0.273 1 0.00585 8
0 0.4 0.254 8 0.999 1000000000 0.595 0 7 8 0.0886 0 3.27 0.145 0.998 1000000000 17 1000000000 1000000000 11 1000000000
0 7710 1 0.105 0.0412 0.606 0.0276 4 0 1.76 0.195 0 0.986 1210 -0.0577 167 0.638 0.224 63 0.959 0.636 92 0 1120 0.964
0.823 0 21 0.0291 15 0.177 0.947 0.9 45 2 0.0299 0.136 0.96 0 0.285 0.0302 0.992 0.361 0.98 1000000000 0.131 1 0.442
0.274 0.00516 0.0596 0.0857 0.991 0.973 1 0.265 0.98 0.997 1000000000 1000000000 1000000000 1000000000 -1 0.414 0.515
5.33 1 2170 0.7 0.784 19 1000000000 5.41 815 0.981 0.986 0.739 0.542 0.0714 0.973 0.355 1000000000 1000000000 2.89 968
359 1.86 1 4 0.875 0.611 2 1770 0.972 28.5 0.715 0.765 0 0.179 0.76 -1.33 0.919 0.129 2.08 0 0.977 0.0606 33.5 0.0411
-1 14.5 0 0.599 12 0.54 2 1000000000 0.444 1000000000 36.8 0.577 9 0.988 0.985

-0.109 -0.02 0.003 0 -0.006 0.024 0.001 -0.015 -0.055 -0.003 0.008 -0.001 -0.035 0.001 0.042 -0.01 0.001 0.037 0.004
-0.039 0.017 -0.013 -0.012 0.064 0.025 -0.007 -0.015 0.004 0.103 0.003 0.026 -0.008 -0.107 0 -0.006 0.003 -0.004 0.01
-0.062 -0.005 -0.064 0 0 0 0.002 -0.022 -0.001 0.058 -0.042 -0.007 0.022 -0.008 -0.017 0.021 0.053 -0.003 0.001 -0.031
-0.011 0.012 0.015 -0.011 0.024 0.097 -0.098 0 0 0 -0.061 0 -0.011 0.007 -0.003 0.023 -0.013 0.007 -0.054 0.003 0.005
-0.029 -0.031 -0.007 0.019 0 0.002 -0.029 0.051 -0.009 -0.003 0.02 -0.017 0.003 0.01 0.088 -0.007 0.012 -0.094 0 0 0 0
0 0 0 -0.019 -0.055 -0.011 0.017 0.035 -0.017 0.004 -0.035 0.01 -0.006 -0.045 0.001 0.015 -0.017 -0.011 0.048 -0.003
0.038 0.017 -0.017 0.014 -0.011 0.088 0.007 -0.092 0 0 0 0 0 0 0 -0.002 0.019 0.003 -0.007 -0.054 -0.024 0.01 -0.014
0.048 -0.001 0.021 -0.016 -0.022 0.007 0.029 -0.012 0.064 -0.001 -0.001 0.092 -0.003 0 0 0 -0.086 0 0 0 -0.002 0 0.001
0 -0.045 0 0.008 -0.006 -0.037 -0.005 0.021 -0.005 -0.02 0.012 0.018 -0.005 -0.004 0.024 -0.004 0.052 -0.011 0.004
0.012 -0.001 0.081 0.009 0.011 -0.005 -0.087 0.001 -0.007 -0.056 0.01 0 -0.004 0.001 -0.033 0.005 0.012 -0.02 0.002
-0.012 0.024 -0.006 0.011 -0.008 -0.032 0.002 0.014 -0.018 0.012 0.047 -0.025 0 -0.008 0.018 -0.01 0.015 -0.003 0.078
-0.084 0 0.001 0 -0.019 0.007 -0.057 0.002 0.026 -0.005 -0.014 0.007 -0.007 0.016 -0.02 0.006 0.046 -0.004 0.008 -0.011
0.006 -0.032 -0.002 0.03 0.082 0 0.007 -0.005 -0.012 0.001 -0.005 0.022 -0.08 0 -0.008 0.004 -0.001 0.005 -0.006 0
-0.015 0.02 0 -0.034 -0.042 -0.004 0.019 -0.012 -0.006 0.028 -0.017 0.004 0.004 -0.043 0.012 -0.005 0.035 -0.01 -0.024
0.009 0.073 0 0.006 -0.017 -0.002 -0.025 0.023 -0.011 0.002 -0.043 -0.008 0.015 -0.078 0 0 0 0 0 0 0 0.041 -0.001 0.002
-0.028 0.065 0.016 -0.016 0.013 -0.039 0 -0.008 0.004 -0.001 0 0.002 0 -0.077 -0.005 -0.004 0.005 -0.003 -0.043 -0.004
0.011 0.003 -0.019 0.014 -0.003 0.001 -0.002 0 0.036 -0.022 0.002 -0.011 0.035 0.021 -0.018 0.059 -0.004 0.003 -0.016
0.038 -0.006 0.002 -0.004 0.001 0.07 -0.001 -0.048 0.008 -0.005 -0.008 0.02 -0.028 0.018 -0.074 0 0 0 -0.003 0 0.003 0
0.002 -0.025 0.001 0.029 -0.045 -0.001 0.004 -0.001 -0.019 0.008 -0.004 0.038 0.003 -0.011 0.013 0.07 -0.009 0.005
-0.073 0 -0.004 0.008 -0.001 -0.036 0.001 -0.035 0.018 -0.006 -0.001 0.034 -0.003 0.002 -0.032 0.005 0.035 0.002 -0.038
0.004 -0.004 0.009 0 0.037 0.071 0.006 0.006 -0.024 0.011 0 -0.035 0.001 -0.008 0.03 0.001 -0.059 -0.005 0.008 -0.071 0
0 0 0 0 0 0 0.013 -0.021 0.038 -0.004 -0.035 0.002 0.007 -0.003 0.006 -0.011 0.019 -0.003 0.01 0.066 -0.012 0.005 -0.07
0 0 0 0 0 0 0 -0.007 0.019 -0.013 0.002 0.003 -0.039 0.009 -0.008 -0.004 0.023 -0.02 0.01 -0.028 0.013 0.016 -0.009
0.045 0 0.071 -0.004 0.006 0 -0.014 0.001 -0.069 0 0 0 0 0 0 0 -0.03 0 0.024 -0.022 -0.05 -0.001 0.001 -0.001 0.027
-0.003 -0.033 0.003 -0.045 -0.001 -0.004 0.003 -0.01 0.035 0.01 -0.017 0.002 -0.017 0.063 0.001 -0.068 0 0 0 0 0 0 0
-0.026 0.009 0.024 -0.009 -0.011 0.011 -0.01 -0.041 0.002 -0.016 0.03 -0.003 0.004 -0.032 -0.005 0.022 -0.011 0 -0.001
0.008 0.017 -0.012 0.061 0.018 -0.067 0 0.004 -0.004 -0.01 0.009 -0.038 -0.001 -0.041 0.003 0.017 -0.01 0.005 -0.023
-0.003 0.035 -0.023 0.003 0.01 -0.005 0.022 -0.004 -0.003 0.042 -0.005 0.015 -0.022 0.001 -0.013 0.013 0.005 0.061
-0.036 -0.012 0.007 -0.004 0 -0.022 0.016 -0.011 -0.066 0 0 0 0.008 -0.002 -0.003 0 -0.006 0.011 -0.031 0.001 0.018
-0.006 0.004 -0.015 0.012 0.055 0.015 -0.013 0.003 -0.029 0.011 -0.003 -0.063 0 0 0 0 0 0 0 -0.032 -0.006 0.019 -0.011
-0.002 0.004 -0.034 0 0.002 -0.03 0.013 -0.008 0.048 -0.005 0.01 -0.019 -0.002 0.014 -0.015 0.003 -0.039 0 0.001 0
-0.014 0.007 -0.063 -0.004 0.008 -0.001 -0.009 0 -0.005 -0.039 0.013 -0.01 0.001 -0.028 0.021 -0.004 -0.033 0.001 0.004
-0.002 -0.011 0.001 -0.004 0.014 -0.013 0.004 0.032 -0.009 0.032 0.061 0.021 -0.015 -0.061 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0.003 -0.008 -0.001 0.061 -0.01 0 0.011 -0.006 -0.03 0.001 -0.01 0.018 0.017 -0.007 0.042 0.015 -0.012 0.013 -0.038
0.002 0.004 -0.017 0.027 -0.003 -0.061 0 0.001 0 -0.022 0.002 0.009 -0.003 -0.023 0.003 0.018 -0.002 0.025 -0.007
-0.018 0.001 -0.006 0.018 -0.016 0.002 -0.007 0.011 0.047 0 -0.06 0 0 0 -0.001 0 0.002 0 -0.026 -0.002 0.009 -0.008
-0.002 0.01 -0.004 0.001 0.004 -0.017 0.022 -0.002 -0.002 0.029 -0.017 0.005 -0.001 0.007 -0.03 0.003 0.052 -0.002
0.016 -0.019 -0.062 0 0 0 0 0 0 0 0.013 -0.023 0.027 -0.005 -0.001 -0.024 -0.041 0.005 0.01 -0.017 0.038 -0.006 -0.004
0.022 -0.011 0.007 0.006 0.06 -0.009 0.012 -0.004 0.022 -0.011 0.001 -0.06 0 -0.006 0.011 -0.005 0.01 -0.031 0.002
0.005 -0.001 0.002 -0.013 0.029 -0.001 -0.004 0.001 -0.002 -0.033 0.009 -0.014 0.02 -0.005 0.028 -0.005 0.002 -0.016
-0.009 0.023 0.026 0.003 0.015 0.056 -0.003 0.014 0.004 -0.016 -0.052 0 -0.004 0.007 0.002 -0.031 0.013 -0.01 -0.015
0.004 -0.003 0.026 -0.021 0.003 -0.008 0.014 -0.01 0.027 -0.02 0.014 0.001 0.045 0.006 -0.014 0.009 -0.018 -0.003 0.025
-0.057 0.001 0.002 -0.003 0.001 0 0 0 -0.023 0.011 -0.035 0.002 -0.002 0.024 -0.009 0.006 -0.006 0.023 0.006 -0.016
0.012 -0.017 -0.034 0.003 0.024 -0.012 0.051 -0.008 -0.034 0.005 0.013 -0.002 -0.059 0 0 0 0 0 0 0 0.001 -0.031 0.012
-0.007 0.012 -0.016 0.018 -0.006 -0.008 0.016 -0.005 0.042 -0.016 0.013 -0.029 0.004 0.019 0.05 -0.009 0.008 0.01
-0.004 0.002 -0.016 -0.058 0 0.002 -0.004 -0.001 0 0.001 0 -0.018 0.006 -0.025 0.008 -0.005 0.003 -0.047 0 0.003 -0.017
0.017 -0.013 0.033 -0.004 0.011 -0.017 0.05 -0.005 0.01 -0.014 0.023 -0.004 -0.02 0.005 -0.057 0 0.001 0 0 -0.006
-0.001 0.005 -0.031 0.001 0.007 -0.004 -0.016 0.006 -0.003 0.019 0.012 -0.009 -0.002 0.029 0.013 -0.002 -0.028 -0.001
-0.004 0.005 0.001 -0.021 0.003 -0.005 -0.001 0.049 0.002 -0.032 0.006 -0.003 0.02 -0.002 -0.017 0.003 -0.055 0 0 0 0 0
0 0 -0.026 0.003 0.008 -0.004 -0.01 0.017 -0.021 0.015 -0.019 0.009 0.027 0.002 -0.018 0.018 -0.005 0.044 -0.051 0
-0.007 0.007 0.006 -0.016 -0.002 0.013 0.023 -0.003 -0.007 0.001 -0.011 0.001 0.001 0 -0.004 -0.032 0.016 -0.008 0.009
-0.008 0.001 0.025 -0.004 0.014 -0.018 0.004 0.037 -0.001 0 0.053 -0.006 0.013 -0.018 0.001 -0.055 0 0 0 -0.003 -0.028
-0.008 0.01 -0.004 0.021 0.002 -0.014 -0.013 0.011 -0.014 0.021 0.004 -0.026 -0.006 0.008 0.013 -0.027 -0.005 0.026
0.047 0.01 0.007 -0.005 -0.051 0 -0.006 0.004 -0.002 0.015 0.002 -0.006 -0.021 -0.003 -0.005 0.021 0.005 -0.013 0.018
-0.007 0.008 -0.003 -0.028 0 0.011 -0.003 0.001 -0.01 0.001 0.027 -0.016 0.008 -0.004 0.05 -0.008 0.002 -0.051 0 0.002
0 0.003 0 -0.002 0.001 -0.003 -0.025 -0.001 0.003 -0.012 0.006 0.016 -0.002 -0.008 0.022 0.009 -0.016 0.005 -0.027
-0.009 0.011 0.001 -0.015 0.005 -0.002 -0.001 0.043 -0.009 0.011 -0.004 0 0.006 0 -0.053 0 0 0 0.009 -0.02 -0.007 0.018
-0.005 0.008 -0.035 0 -0.026 0.005 -0.007 0.009 -0.005 0.014 -0.001 0.027 0.011 -0.021 0.035 -0.001 0.05 -0.002 0.003
-0.017 -0.052 0 -0.003 0.001 -0.001 0 0.001 0 -0.009 0.016 -0.018 0.001 -0.028 -0.008 -0.01 0.01 0 -0.021 -0.009 0.013
-0.027 0 -0.006 0.006 0.037 0.007 0.013 -0.007 0.003 -0.027 0.023 -0.015 -0.001 0.002 -0.05 -0.001 -0.001 0.011 -0.004
0 -0.019 0.008 -0.027 -0.006 -0.003 0.033 0.003 -0.015 0.005 -0.023 -0.009 0.012 -0.004 0.027 0.001 -0.011 -0.008 0.03
-0.017 0.013 0.01 -0.018 -0.002 0.046 -0.045 0 0.001 -0.001 -0.003 0 0.005 -0.001 0.016 -0.011 -0.018 0.006 -0.028 0
0.007 -0.006 0.03 0.005 0.012 -0.019 -0.002 0.011 0.005 -0.023 -0.014 0.001 -0.003 0.009 0.046 0.001 0.006 -0.007
-0.046 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.044 0.015 -0.013 0.012 0.024 0.005 -0.022 0.006 0.015 -0.002 -0.006 0.002 -0.028
0.005 0.007 -0.003 -0.046 0 -0.002 0.001 -0.027 -0.001 0.013 -0.004 0 0.03 0.003 -0.014 -0.008 -0.029 0.013 -0.007
0.018 -0.006 -0.021 0.014 0.026 -0.002 -0.014 0.005 0.012 -0.002 -0.015 0.002 0.048 0.005 0.003 -0.006 -0.021 0.005
0.015 -0.019 -0.007 0.019 0.004 -0.008 -0.047 0 -0.001 0.002 -0.019 0 0.007 -0.008 0.004 0.021 0.003 -0.014 -0.034
0.001 -0.004 0.017 0.002 -0.022 -0.005 0.018 0.047 -0.001 -0.011 0.004 -0.003 0 0.009 0 -0.048 0 0.001 -0.001 -0.002
-0.024 0.026 -0.01 0.009 -0.012 0.024 -0.001 -0.01 0.011 0.002 -0.025 0.016 -0.003 -0.005 0.003 0.005 0.032 0.047 0.002
0.007 0 0.001 -0.027 -0.049 0 0.001 -0.001 0.01 -0.004 0.002 -0.021 -0.004 0.001 0.01 -0.002 -0.01 0 0.001 0 -0.008
0.008 0.044 -0.003 0.003 -0.017 0.012 -0.003 0.023 -0.007 -0.002 0.033 -0.046 -0.008 -0.006 0.022 -0.047 0 0 0 0.007
-0.01 0.001 -0.026 -0.002 0.001 0.017 -0.001 -0.011 0.001 0.004 -0.002 0.019 -0.001 -0.021 0.012 0.012 -0.011 0.043
-0.005 0.001 -0.038 -0.003 0.005 0.008 0 -0.002 0 -0.009 0.002 0.009 -0.001 -0.016 0.009 -0.039 0 -0.021 0 -0.008 0.013
-0.002 0.006 -0.032 -0.002 -0.004 0.02 -0.024 -0.005 0.006 -0.018 -0.003 0.026 0 0.042 0.004 -0.004 0.008 -0.002 0.001
-0.036 -0.047 0 0 0 0.003 0 0.001 -0.006 0.016 -0.007 -0.021 0.006 -0.031 -0.008 -0.006 0.014 -0.002 0.017 -0.019 0.003
-0.029 -0.002 0.008 -0.002 0.025 -0.005 0.01 -0.02 0.041 -0.002 -0.018 0.008 -0.03 0.001 -0.001 0.007 0.023 -0.008
-0.02 0.002 -0.041 0 0.007 -0.005 0.006 0 0.001 -0.004 0.033 0.001 -0.011 0.003 -0.029 0 0.003 0.027 0.003 -0.016 0.012
-0.003 0 0.047 -0.009 0.001 0 -0.041 0.001 -0.001 0.001 0 0 0 -0.001 0.018 -0.025 0.002 0.009 -0.014 0.032 -0.008
-0.001 0.005 -0.003 0 -0.047 -0.001 -0.002 0.002 -0.006 0.001 0.001 0 -0.001 0 0.011 0 -0.003 0 0 0 0.007 0 0 0 -0.014
0.001 0.004 -0.004 -0.047 0 -0.006 0.004 0.017 0.001 0.001 -0.028 -0.009 0.003 -0.002 0.042 -0.001 0.002 -0.033 0
-0.003 0.007 -0.012 0.003 0.006 0 -0.001 0 -0.046 0 0.002 -0.002 0.012 -0.01 -0.021 0.005 0.006 -0.034 0.009 -0.006
0.012 -0.009 0.024 0 0.016 -0.006 0.002 -0.027 0.01 0 -0.014 0.004 -0.002 0 0 0.044 -0.044 0 0 0 0 0 0 0 0.027 -0.002
-0.015 0.003 -0.013 0.013 -0.005 -0.034 0.007 -0.01 0.023 -0.005 0.004 -0.014 -0.007 0.012 0.001 -0.002 -0.001 0.041
-0.005 0 0.005 0 -0.017 0.002 -0.006 0.007 0.001 -0.005 0.016 -0.002 -0.045 0 0 0 -0.007 0.003 0.004 0 0.001 -0.009
-0.001 0.039 -0.004 0.013 -0.022 0.004 -0.012 0.023 -0.013 0.011 0.001 0.026 -0.016 0.005 0.002 -0.001 -0.038 0.001
-0.002 -0.022 0.016 -0.004 -0.005 0.015 -0.011 0.013 -0.003 0.038 0.004 -0.007 0.001 -0.013 0.003 -0.001 0 0 0.009 0
-0.002 0.005 -0.006 0.001 -0.043 0 0.004 -0.009 0.01 0 0 0 -0.002 0 0 0 -0.043 0 0.002 0 -0.001 0.007 -0.009 0.001
-0.007 0.017 -0.036 0.003 0.01 -0.007 0 0.026 0.001 -0.011 -0.004 0.01 -0.002 0.038 0.004 -0.007 -0.038 0 0 0 0 0 0 0
-0.001 0 0 0 0.001 -0.001 0.004 0 -0.007 0.009 0.024 -0.004 -0.021 -0.001 0.002 -0.018 -0.007 0.012 0.02 -0.001 0.035
-0.004 0.002 -0.007 -0.005 0.009 -0.032 0.004 -0.001 0.009 0.001 -0.006 0.009 0.033 -0.029 0.006 -0.006 0.009 -0.024
-0.002 -0.005 0.013 -0.012 0 -0.045 0 0.001 -0.001 0.019 -0.003 -0.005 0.004 -0.012 0 0.001 0 -0.04 0 0 0 0.001 0 0 0
0.014 -0.004 -0.011 0.003 -0.022 -0.002 -0.004 0.01 0.002 0.021 -0.018 0.003 0.018 -0.01 -0.003 0.034 -0.002 -0.032
0.005 -0.009 0.001 0 -0.001 0 -0.036 0 0.001 0 0.013 -0.006 0.003 -0.016 0.001 0.025 -0.026 0.01 -0.007 0.013 0.032
-0.014 -0.007 0.008 -0.041 0 0.003 0 0 0 0.018 -0.001 0.001 -0.002 -0.01 0 0 0 -0.036 -0.002 0.004 -0.005 -0.002 0.006
-0.008 0.002 0 0 0.003 0 -0.002 0 0 0 -0.017 0.002 0.026 -0.01 0.001 -0.024 0.017 -0.002 0.017 -0.005 -0.014 0.004
0.019 -0.014 0.001 0.035 -0.039 0 0 0 0.001 0 0 0 -0.006 0.028 0.003 -0.01 -0.011 0.008 -0.03 0.001 0.033 -0.001 -0.005
0.001 -0.009 0 0.004 0 0.006 0 -0.001 0 0 0.001 0 -0.011 -0.003 0.002 -0.038 0 0.002 0 -0.001 0 -0.007 0.002 0.016
-0.002 -0.004 0.007 -0.018 0.002 0.008 -0.015 0.027 -0.003 0.004 -0.01 0.002 -0.033 -0.004 0.007 -0.017 0.001 -0.007
0.037 -0.012 0.001 -0.039 0 0 0 0 0 0 0 -0.011 0.002 0.026 -0.005 -0.019 -0.002 0.002 -0.033 0.029 -0.005 -0.018 0.014
-0.032 0.01 0.022 -0.012 0.003 -0.009 0 0.004 -0.002 0.039 -0.004 0.001 -0.036 0 0 0 -0.001 0 0.002 0 -0.022 0.005
-0.011 0.011 0.01 -0.003 -0.025 0.004 -0.002 0.005 -0.015 0.001 0.008 -0.01 0.03 -0.001 -0.002 -0.024 0.012 -0.003 0.03
-0.002 0.002 -0.005 -0.031 0.001 0.014 -0.011 0.003 -0.02 0 0.028 -0.002 0.014 -0.01 0.003 -0.004 0.01 0.002 -0.035
0.01 -0.016 0.028 -0.008 0.005 -0.035 -0.001 0.01 -0.016 0.011 -0.005 0.027 -0.025 0.014 -0.001 0.021 -0.006 0.005
-0.033 -0.001 0.005 -0.001 -0.003 0 0.008 -0.012 -0.02 0.001 0.022 -0.007 -0.014 0.015 -0.012 0.003 0.005 -0.001 -0.013
0.003 -0.041 0.001 -0.001 0 0 0 0.004 0 -0.001 0 -0.029 -0.002 0.002 -0.002 0 -0.007 0.007 -0.001 -0.007 0 0.001 0
-0.001 0.009 0.001 -0.003 0.008 -0.012 -0.022 0.005 -0.022 0.007 -0.008 0.026 0.011 -0.019 0.015 -0.005 0.024 -0.005
-0.008 0.009 -0.037 0 0 0 0.001 -0.005 0.007 -0.001 0.006 -0.023 -0.025 0 -0.001 0.006 0 -0.029 -0.011 0 0.002 0 0.003
0 0 0 0.009 -0.002 -0.01 0.002 0.001 -0.001 0.038 0.004 -0.03 0 0.002 0 0.007 -0.015 -0.024 0.006 -0.008 0.032 -0.015
0.012 0.009 -0.028 -0.006 0.022 0 -0.04 -0.012 0.007 -0.004 0.001 -0.001 0.005 0.002 -0.005 0.013 -0.001 0.001 0 -0.012
0.001 -0.033 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -0.004 0.023 0.002 -0.019 -0.007 0.015 0.002 -0.031 -0.013 0.002 -0.001
0.007 -0.002 0.036 -0.007 0.004 -0.012 0.002 0.014 -0.004 0.007 -0.001 -0.037 0.001 0.002 0.017 -0.025 0.003 0.001
-0.017 0.012 -0.01 0.009 0 -0.014 0.003 0.036 -0.001 -0.005 0.001 0.002 0 0 0 0.001 0 0 -0.009 -0.033 0 0 0 0.006
-0.001 -0.005 0 0.009 -0.017 -0.022 -0.004 -0.003 0.006 -0.029 0.002 0.005 -0.006 -0.001 0.037 0.004 -0.001 -0.009 0
-0.015 0 0 0 0.005 0 0 0 -0.03 0 0 0.001 -0.011 0.001 0.007 -0.002 -0.001 0.016 -0.015 0.006 0.013 -0.01 -0.019 0.002
-0.019 0.002 0.005 -0.003 0.031 -0.002 -0.009 0.017 0.006 -0.003 0 -0.035 -0.001 0 0.007 0 -0.018 0.003 0.013 -0.009
-0.021 0 0 0 -0.004 0.01 0.007 -0.016 -0.023 0.008 -0.004 0.016 0.001 0 -0.006 0 0.008 -0.007 0.026 0.002 -0.002 0.01
0.003 -0.026 -0.009 0.002 0.02 -0.003 0.002 -0.016 -0.003 0.005 0.016 -0.001 0.002 -0.004 -0.033 0 0 0 0.006 -0.001
-0.007 0.002 -0.002 0.01 -0.02 0.006 0.016 -0.025 -0.01 0.023 0.012 0 -0.004 0.003 -0.034 0.001 -0.001 0.004 -0.032 0
-0.006 0.004 0.006 -0.001 -0.01 0.001 -0.001 0.018 -0.004 0.001 -0.015 0.001 0.006 -0.001 0.031 -0.001 0.008 -0.008
0.007 -0.016 0.018 0.001 -0.003 0.005 0.002 -0.023 -0.002 0.008 -0.003 0 -0.034 0.001 0.009 -0.009 -0.003 0.012 -0.014
0.002 -0.003 0.017 -0.009 0.003 0 -0.016 0.002 -0.002 0.005 -0.01 0.032 0.001 -0.013 0.002 0.005 -0.001 0.01 -0.01
-0.023 0.004 -0.011 0.01 -0.04 0.002 -0.029 -0.001 0.001 -0.001 0 0.001 -0.001 0 -0.006 0.01 0.008 -0.022 0.003 -0.019
0.015 -0.016 0.002 0 0.001 -0.017 0.01 -0.001 -0.002 0 -0.003 0 0 0 0.037 0 -0.003 0.003 -0.03 0 0 0 0 0 0 0 -0.001 0 0
0 0.001 0 0 0 -0.002 0.019 0 -0.019 0.016 0 0.003 -0.016 0.007 -0.011 0.018 -0.002 -0.023 0.002 0.007 -0.003 -0.011
0.008 -0.016 0.003 -0.005 0.006 0 0.02 -0.001 0.005 -0.004 0 -0.026 0.001 0.002 -0.002 0.007 -0.006 -0.04 0.002 -0.007
0.001 -0.001 0.009 -0.002 0 -0.001 0.011 -0.005 0 0.002 0 0.007 0 0 0 0.001 -0.003 0.001 0 0.005 -0.008 -0.03 0 0.001 0
0 0 0.004 0.017 0.004 -0.014 0.002 -0.017 -0.008 -0.028 0.004 0 0.002 -0.012 -0.001 0.029 -0.006 0.002 -0.033 0 0.002
-0.001 0.003 0 -0.001 0 0.001 -0.003 -0.001 0.011 0.001 -0.009 0.002 -0.001 -0.017 0.012 0.003 -0.017 -0.031 0.003
-0.018 0.014 -0.001 0.027 -0.008 0.002 0 0.004 0.002 -0.011 -0.009 0.002 0.014 -0.006 0.002 -0.022 0.009 -0.004 -0.001
0.01 -0.003 0 -0.04 0.002 0.003 -0.001 0.02 -0.007 -0.016 0.008 0.019 -0.003 -0.019 0.01 -0.013 0.014 -0.031 0.01 0.017
-0.007 -0.032 0.011 -0.005 0.007 -0.03 0.002 0.008 -0.001 0.002 -0.004 -0.006 0.002 0.015 -0.001 0.001 0 -0.008 0.001
0.002 -0.022 0.021 -0.005 0.005 -0.012 0.026 -0.005 0.003 0 -0.037 -0.002 0.001 -0.01 -0.002 0.011 -0.022 0.001 0.004
-0.002 0.015 -0.014 0.008 -0.015 0.014 -0.003 -0.01 0.006 0.01 -0.002 -0.021 0.001 -0.016 0.008 -0.002 0.02 -0.002
-0.03 0.006 0 -0.001 0.031 -0.01 0.005 -0.015 0.002 0.016 -0.002 0.008 -0.007 0.004 -0.026 0.003 -0.018 0.019 -0.011
0.023 0.005 -0.019 0.005 -0.014 0.019 0.006 -0.024 0.003 0 0.001 -0.01 -0.001 0 0.007 0 0.003 -0.003 -0.001 0.034
-0.001 0.002 -0.005 0 -0.001 -0.027 0.006 -0.013 -0.01 0.01 0.018 -0.009 -0.029 0.001 0 0.002 0 0 0.005 0 -0.003 -0.023
-0.004 0.004 -0.001 0.012 -0.014 0.003 0.001 -0.004 0.01 -0.001 -0.001 0.002 -0.009 0.001 0.001 -0.027 0.003 0 0.001
0.019 -0.003 -0.028 -0.009 0.001 -0.03 -0.001 0.008 0 -0.005 0.001 -0.001 0.033 -0.007 0.003 0 0 -0.008 0 -0.017 0.001
0.002 0 0.004 0 0 0 0.004 -0.007 -0.002 0.021 -0.013 0.001 0.006 0 -0.012 0.003 0.004 -0.017 -0.004 0 -0.001 0.015
-0.022 -0.001 -0.008 0.008 0.016 -0.005 -0.013 0.003 -0.005 0.019 0.003 0.028 0.01 0 -0.026 0.002 -0.005 0.003 -0.028 0
-0.004 0.001 0.004 -0.001 -0.002 0 0 0 0.005 0 0 0 -0.004 0.016 -0.015 0.002 -0.013 0.001 0.022 -0.008 0.019 -0.003
0.008 -0.008 -0.015 0.003 -0.005 0.012 -0.002 0.004 -0.024 0.001 0 0.004 -0.001 0 -0.003 0.029 0.001 0.015 -0.006 0.01
0.003 -0.015 0.001 -0.017 -0.003 0.01 -0.012 0.005 0.016 -0.005 -0.008 0.008 0.002 -0.027 -0.002 0.019 -0.013 0.005
-0.001 -0.028 0.007 -0.007 -0.001 0.007 -0.008 0.002 0.009 -0.011 -0.018 0.008 -0.019 -0.001 0.013 -0.01 -0.004 0.001
0.002 -0.001 0.029 -0.002 -0.004 0.005 -0.006 0 0 0 0 0 0 0 -0.009 0.003 0.028 0.004 -0.017 0.007 0.015 -0.007 -0.014
-0.031 -0.005 0.01 0.004 -0.02 0.023 -0.006 0.032 -0.002 -0.005 0.002 0.008 -0.001 -0.007 0.002 -0.029 0.001 -0.001
0.006 0.01 0 0.001 -0.002 -0.007 0.012 0.006 -0.02 -0.026 0.006 -0.002 0.01 -0.015 0 -0.001 0.005 0 -0.034 0.003 -0.001
0.001 -0.031 0.001 0 0.012 -0.004 0.001 -0.009 -0.002 0 0.014 0 -0.009 0 0 0.004 -0.015 0.005 -0.008 0.024 -0.022 0.006
-0.006 0.012 0.018 -0.005 0.011 -0.016 0.029 -0.004 0.018 -0.005 -0.005 0.003 -0.036 0 0.016 -0.002 0.001 -0.01 -0.005
0.002 0.019 -0.002 0.009 -0.002 -0.024 0.001 -0.03 0 -0.008 0.008 -0.006 0.002 0.006 0 -0.01 0.001 -0.001 0.003 -0.002
0 0.017 -0.001 0.011 -0.004 0 0.021 -0.017 0.011 -0.01 0.018 0.001 -0.003 -0.001 0.006 -0.001 0.003 -0.029 0.001 -0.004
0.003 -0.03 -0.001 0.001 0 0 0 -0.002 0 0 0 0 0 0.005 0 0.001 -0.02 -0.007 0.011 -0.002 0.014 0.004 -0.021 0.019 -0.004
-0.009 0.004 0.021 -0.003 -0.008 0.003 -0.006 0.001 0.002 0 0.001 -0.001 0.012 0 -0.027 0 0.006 -0.005 -0.004 0.009
-0.008 0.001 -0.012 0.008 -0.004 0.018 -0.01 0.01 0.019 0 0 -0.014 -0.006 0.013 -0.003 0.017 -0.014 0.004 -0.004 0.011
-0.012 0.001 -0.001 0.019 -0.003 0.001 -0.018 0.002 0.017 -0.006 -0.005 0.005 -0.034 0.001 0.024 0.004 -0.012 0.008
0.005 -0.022 0 0.022 -0.021 0 0.001 0 0.001 -0.006 0.008 -0.001 0.002 0 0 0 -0.023 0.001 0 0.002 0.005 -0.015 0.007
-0.014 -0.022 0.001 -0.011 0.01 0.001 -0.011 0.002 0 0.006 0 0.001 -0.002 -0.002 0 0.002 0 0 0.024 0.001 -0.002 -0.012
0.006 -0.003 0.01 -0.012 0.014 -0.019 0.006 0.02 -0.003 0.005 -0.014 -0.009 0.017 -0.02 0.005 0 -0.011 -0.002 0.004
0.016 -0.001 -0.003 0.002 -0.009 0.008 0 -0.033 0.007 -0.002 0 -0.003 -0.02 0.001 0.007 -0.023 0.025 -0.002 0.001
-0.003 -0.001 -0.028 0.009 -0.008 -0.004 0.013 -0.006 0.002 0.006 0 -0.001 0 0.001 0 -0.013 0.001 -0.003 0 0.001 0
0.001 -0.002 0.001 0.025 -0.007 0.023 -0.013 0.006 -0.006 0.008 -0.007 -0.033 0 -0.021 -0.004 0.003 -0.012 0.003 -0.009
0.01 -0.002 0.024 -0.008 0.006 0 0.006 -0.011 0.003 0.003 0 -0.012 0.002 -0.001 0 0.009 -0.001 0.002 -0.011 0.024 0
0.024 -0.009 -0.018 -0.002 0.01 -0.014 0.017 -0.001 0.011 -0.006 0.002 -0.024 -0.031 0.001 0.006 -0.009 -0.005 0.001
0.005 0 -0.001 0 0 0.011 -0.001 0 0 0 0.001 -0.008 0.016 -0.005 0.001 -0.015 0.007 -0.005 -0.003 0 0.005 0 -0.026 0.001
-0.005 0.004 -0.013 0.023 0.011 -0.004 -0.002 0.021 0.005 -0.008 -0.008 0.008 0.002 -0.037 -0.016 0.003 0.016 -0.008
-0.005 0.014 -0.014 0.006 0.017 -0.011 -0.007 0.017 -0.03 -0.005 -0.003 0.009 0.021 0 0.002 -0.026 0.002 0 0.001 -0.003
0 0.022 0.004 -0.004 0.002 0 0 0 -0.001 0.001 0 -0.007 0.004 -0.015 -0.001 -0.024 -0.015 0.008 0.027 -0.005 0.01 -0.008
0.005 -0.021 -0.007 0.005 -0.003 0.022 0.031 0 -0.001 0 0.002 0 -0.006 0.001 0.006 0 -0.001 0 0.002 0 -0.016 0.002
-0.001 0.022 0.001 -0.017 -0.024 0.005 -0.013 0.01 0.002 -0.008 0.026 -0.002 0.013 -0.002 0 -0.017 -0.008 0.005 -0.028
0.001 -0.003 0.001 0.007 -0.001 -0.002 0 0.016 0 0.003 0 -0.006 0 -0.008 0.007 0.004 -0.021 -0.003 -0.025 0.008 -0.006
-0.001 -0.03 0.005 -0.001 0.012 -0.006 -0.011 0.002 0 0.026 0 -0.002 0.002 0 -0.004 0 0.002 0 0 0 0 0 -0.007 0 -0.02
0.001 0.005 -0.001 -0.002 0.017 -0.012 0.01 -0.018 0.002 -0.002 0.007 -0.003 0.013 -0.007 0.003 -0.01 0.003 -0.002
0.009 0.018 -0.002 -0.007 0.003 0.001 -0.026 -0.006 0.008 -0.006 0.002 -0.002 0.014 -0.024 0 -0.001 0.001 -0.001 0.003
-0.001 0 0.011 0 0.001 -0.002 -0.006 0 0.001 0 0.013 -0.004 -0.018 0.006 -0.006 0.027 -0.003 0.01 -0.005 0.015 0.006
-0.024 0.02 -0.016 0.001 -0.021 -0.029 0 0 0 0.007 -0.001 -0.008 0.001 0 0.006 -0.019 0.002 -0.006 0.018 0.003 -0.014
-0.002 0.024 0.012 -0.011 0.015 -0.005 -0.007 0.006 0 0.01 -0.002 0 0.001 -0.03 -0.004 0.007 -0.019 0.003 0.01 -0.001
-0.004 0.026 -0.015 0.012 -0.002 -0.018 -0.012 0.019 0.021 -0.005 0.009 -0.011 -0.007 0.001 -0.001 0.012 -0.035 0 0.003
-0.002 0.002 0 0 -0.003 0.011 0 -0.001 0 -0.022 0 0.002 0 -0.004 0 0.009 -0.001 0.006 0.028 -0.008 0.008 0.001 -0.013
0.012 -0.007 -0.008 0.001 0.007 -0.004 -0.003 -0.029 -0.002 0.003 0 0.012 -0.002 0 -0.002 0 0 0 0.003 0 -0.021 0.002
-0.004 0 -0.002 0.008 0.002 -0.016 -0.005 0.023 0.004 -0.02 0.005 -0.02 -0.003 0.003 -0.029 0.001 0.006 0 -0.002 0 0 0
-0.001 0 0.008 0 0 0 0.014 -0.009 0.012 -0.01 -0.004 0.02 -0.021 0.006 -0.028 0.002 -0.005 0.005 -0.006 0.001 0.014
-0.002 -0.005 0.004 -0.025 0.001 0.005 -0.001 -0.004 0.001 -0.003 0.007 0.002 -0.013 0.002 -0.005 0.013 -0.001 0.009
-0.004 -0.019 0.004 0.008 -0.005 0.005 -0.018 0.013 -0.002 0.007 -0.015 -0.029 0 0.006 -0.002 0.027 -0.001 0.008 -0.014
-0.013 0.003 0.007 -0.005 0.001 0 0 0 -0.014 0 0.001 0 -0.017 0.001 -0.006 0.007 0.018 -0.006 -0.013 0.006 0.008 0 0 0
-0.029 -0.002 0.005 -0.002 0.007 -0.02 -0.001 0.015 0.005 -0.032 0.008 -0.002 0.027 -0.003 -0.01 0.013 0.009 -0.028
0.019 -0.008 -0.005 0.021 -0.014 -0.002 0.021 -0.002 0.006 -0.018 0.011 -0.009 -0.022 0.002 -0.01 0.005 0.016 -0.001
-0.002 0 0.029 -0.001 0.001 0 -0.004 0.001 0.003 -0.001 -0.013 0.001 0.006 -0.001 -0.004 0.001`;
