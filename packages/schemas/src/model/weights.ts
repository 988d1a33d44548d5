// Written by `npm run train`.
// docs/schemas.md has the method, and credits the labelled pages.

export const FIELDS: string = `labelled+form:opening=-1.87 labelled+form:part=-1.47 region:header=-1.32 inTeaser=-1.2 form:part=-1.15 item:dd=-1.13
region:related=-1.1 labelled+region:navigation=-1.07 repeated:1=-1.02 previous:akin=-1 file:svg=-1 key:end:state=-0.98
region:comments=-0.98 covers:0=-0.97 overHeading=-0.97 fits:times0=-0.97 seen:3=-0.96 labelled+after:1=-0.96
labelled+after:2=-0.93 length:0=-0.91 form:byline=-0.9 repeated:2=-0.89 source:state=-0.89 seen:2=-0.89 self:end=-0.88
fromHeadline:8=-0.88 tag:em=-0.88 key:akin=-0.88 fromHeadline:7=-0.87 fromHeadline:9=-0.87 previous:size:-1=-0.86
colonAtEnd=-0.85 labelled+before:0=-0.85 next:other:tight=-0.84 is:labelled:undefined=-0.84 labelled+after:3=-0.84
labelled+region:footer=-0.84 state:nth:2=-0.84 tier:akin=-0.83 previous:size:-2=-0.83 name/asHeadline=-0.83
tag:figcaption=-0.81 state:nth:1=-0.81 before:4=-0.8 phrase/lines:true=-0.8 before:3=-0.79 labelled+after:4=-0.79
icon:whole=-0.79 previous:size:-3=-0.78 labelled+form:match=-0.78 key:attribute=-0.77 seen:1=-0.77
is:classed:tier:akin=-0.76 items:1=-0.76 form:opening=-0.76 tag:button=-0.76 labelled+region:header=-0.76
under:false:1=-0.75 tag:li=-0.74 twins:4=-0.74 previous:size:-4=-0.74 isSite=-0.74 title/likeTitle:0=-0.74
farBelowNeighbour=-0.73 items/counted:0=-0.73 texts:1=-0.72 labels:4=-0.72 labelled+region:aside=-0.72
named:rival=-0.71 within:li=-0.7 labelled+length:0=-0.7 ofContent:0=-0.7 linked:nth:2=-0.69 region:control=-0.69
phrase/named:end=-0.69 phrase/region:aside=-0.69 slotOn:none=-0.68 next:loose=-0.68 lead:akin=-0.68
is:labelled:tier:akin=-0.67 after:3=-0.67 labelled+texts:4=-0.67 zero=-0.67 is:labelled:tier:name=-0.67 order:3=-0.67
labels:3=-0.67 labelled+tag:li=-0.67 next:unknown=-0.66 previous:start=-0.66 key:end:linked=-0.66 alsoShown:0=-0.65
labelled+within:h3=-0.65 linked:nth:1=-0.65 phrase/texts:1=-0.65 image/alsoShown:0=-0.65 is:plain:best0=-0.64
labelled+before:1=-0.64 labelled+tag:strong=-0.64 itemLength:7=-0.64 width:1=-0.64 againstLinked=-0.63
sentences:1=-0.62 key:start=-0.62 opensWithLabel=-0.61 self:other=-0.61 region:aside=-0.61 icon:name=-0.61 tag:h4=-0.6
texts:2=-0.6 labelled+lines:true=-0.6 labelled+within:p=-0.6 ingredients#counted:0=-0.6 lines:true=-0.59 twins:3=-0.58
before:2=-0.58 texts:4=-0.58 after:4=-0.58 under:false:2=-0.58 labelled+form:firstPart=-0.58 key:state=-0.57
title#likeTitle:0=-0.57 date/rivals:0=-0.57 passages/is:plain:best0=-0.57 inNamedPart:label=-0.56
term/alsoShown:0=-0.56 slotSame:all=-0.55 previous:start:even=-0.55 linked:depth:1=-0.55 width:2=-0.55
term/twins:0=-0.55 phrase/bare=-0.55 passages/items:1=-0.55 twins:2=-0.54 fromHeadline:0=-0.54 label=-0.54
order:2=-0.54 within:figcaption=-0.54 title/divided=-0.54 illustrator#twins:0=-0.54 term=-0.53 after:2=-0.53
nextFilled:end=-0.53 count/element=-0.53 phrase/region:footer=-0.53 fromHeadline:6=-0.52 item:a=-0.52
itemLength:6=-0.52 linked:depth:2=-0.52 term/firstTwin=-0.52 name/sentence=-0.52 next:whole:loose=-0.51
attribute:nth:2=-0.51 self:name=-0.51 within:button=-0.51 prose/line:false:true=-0.51 name/tag:li=-0.51
passages/sentences:0=-0.51 valueOn:all=-0.5 tag:time=-0.5 previousFilled=-0.5 length:10=-0.5 state:depth:0=-0.5
phrase/is:plain:best1=-0.5 date#tier:own=-0.5 passages/labelled+firstTwin=-0.5 twins:1=-0.49 under:false:3=-0.49
previous:label=-0.49 nextFilled:whole=-0.49 name/is:plain=-0.49 name/is:plain:undefined=-0.49 name/tag:h1=-0.49
passages/seen:0=-0.49 passages/ofContent:0=-0.49 paragraphs#covers:all=-0.49 image#alsoShown:0=-0.49 slotOn:some=-0.48
counted:0=-0.48 form:butLast=-0.48 attribute:nth:1=-0.48 labelled+fromHeadline:8=-0.48 previous:whole:loose=-0.48
title#tag:a=-0.48 name/region:navigation=-0.48 name/inNamed:end=-0.48 previous:inside=-0.47 under:false:4=-0.47
labelled+line:false:false=-0.47 labelled+tag:time=-0.47 term/valueOn:none=-0.47 date#fits:times0=-0.47
brand#likeTitle:0=-0.47 within:a=-0.46 overLead:other=-0.46 labelled+fromHeadline:7=-0.46 labelled+next:tight=-0.46
inNamedBox:inside=-0.46 prose/bare=-0.46 date/named:whole=-0.46 date#rivals:0=-0.46 money/againstLinked=-0.46
instructions#is:plain:best0=-0.46 labelled+likeTitle:1=-0.45 before:0=-0.45 holdsNamed:inside=-0.45 icon:rival=-0.45
title/hasSite=-0.45 prose/is:hinted:best1=-0.45 format#tag:a=-0.45 phrase/is:plain:undefined=-0.45 author#self=-0.45
author#isSite=-0.45 category#alsoShown:0=-0.45 region:navigation=-0.44 next:own=-0.44 next:marked=-0.44
previous:control=-0.44 labelled+next:marked=-0.44 labelled+fromHeadline:9=-0.44 tag:option=-0.44 sign=-0.44
place/texts:0=-0.44 image/twins:1=-0.44 line:false:false=-0.43 line:false:true=-0.43 nextFilled:own=-0.43
labels:0=-0.43 within:em=-0.43 measure/element=-0.43 measure/region:own=-0.43 prose/colon=-0.43
name/line:true:false=-0.43 phrase/slotOn:all=-0.43 phrase/is:plain:best3=-0.43 phrase/within:p=-0.43 author#named=-0.43
after:0=-0.42 holdsNamed:akin=-0.42 labelled+next:own=-0.42 labelled+before:2=-0.42 title/sentence=-0.42
term/is:plain:best3=-0.42 name/is:plain:best0=-0.42 name/digits:1=-0.42 name/is:plain:best3=-0.42 phrase/texts:2=-0.42
date#alsoShown:0=-0.42 code/is:plain:best3=-0.42 image/named:whole=-0.42 is:hinted:best0=-0.41
labelled+fromHeadline:6=-0.41 fromHeadline:5=-0.41 labels:2=-0.41 withDigit:1=-0.41 icon:end=-0.41
labelled+twins:3=-0.41 is:hinted:best3=-0.41 measure/is:plain=-0.41 measure/is:plain:undefined=-0.41
prose/under:false:true=-0.41 phrase/labelled+twins:0=-0.41 phrase/labelled+lines:true=-0.41 phrase/form:opening=-0.41
date#is:classed:tier:own=-0.41 items/items:1=-0.41 email/none=-0.41 length:1=-0.4 bare=-0.4 hasSite=-0.4
labelled+before:3=-0.4 file:gif=-0.4 term/likeTitle:0=-0.4 measure/labelled+form:match=-0.4 prose/tag:a=-0.4
name/inAddress=-0.4 phrase/digits:0=-0.4 phrase/is:plain=-0.4 date/order:0=-0.4 date/fits:times0=-0.4 money/tag:li=-0.4
stock/none=-0.4 texts:3=-0.39 labelled+texts:2=-0.39 fromHeadline:-6=-0.39 previous:even=-0.39 labelled+tag:small=-0.39
labelled+region:dialog=-0.39 in:date=-0.39 labelled+next:end:tight=-0.39 labelled+within:button=-0.39 term/apart=-0.39
count/texts:0=-0.39 measure/line:true:true=-0.39 barcode/labelled+next=-0.39 barcode/labelled+next:marked=-0.39
barcode/labelled+next:whole=-0.39 name/inNamed:own=-0.39 name/item:p=-0.39 place/labelled+next:other:loose=-0.39
passages/item:strong=-0.39 labelled+withHeadline:8=-0.38 inNamedPart=-0.38 previous:size:4=-0.38 source:attribute=-0.38
attribute:depth:0=-0.38 echo:later=-0.38 labelled+order:3=-0.38 itemLength:5=-0.38 title/slotOn:some=-0.38
title/echo:meta=-0.38 term/is:hinted:best2=-0.38 prose/tier:own=-0.38 description#line:false:true=-0.38
name/within:li=-0.38 name/digits:2=-0.38 name/term=-0.38 phrase/opensWithLink=-0.38 phrase/before:0=-0.38
phrase/region:header=-0.38 category#next:other=-0.38 place/labelled+next:other=-0.38 items/named:inside=-0.38
instructions#labelled+firstTwin=-0.38 within:small=-0.37 shown:3=-0.37 key:start:meta=-0.37 form:image=-0.37
source:image=-0.37 term/fromHeadline:1=-0.37 term/colon=-0.37 count/is:plain:best3=-0.37 prose/twins:4=-0.37
prose/key:own=-0.37 phrase/tag:h2=-0.37 author#named:own=-0.37 author#previous:all=-0.37 date/next:other:loose=-0.37
code/region:own=-0.37 rating#line:false:true=-0.37 items/labelled+firstTwin=-0.37 image/file:svg=-0.37 digits:3=-0.36
labelled+lower=-0.36 nextFilled:akin=-0.36 previous:word=-0.36 previous:other:loose=-0.36 named:inside=-0.36
title/line:false:false=-0.36 title#divided=-0.36 term/previous:akin=-0.36 term/inNamedBox:end=-0.36
term/is:labelled:tier:name=-0.36 prose/words:2=-0.36 name/previous:unknown=-0.36 phrase/lower=-0.36
phrase/labelled+form:opening=-0.36 author#colon=-0.36 money/likeTitle:0=-0.36 ingredients#inNamed=-0.36
instructions#item:strong=-0.36 image/fromHeadline:6=-0.36 image/fromHeadline:7=-0.36 fromHeadline:-7=-0.35
digits:1=-0.35 next:whole=-0.35 labelled+bare=-0.35 previous:inside:tight=-0.35 next:start:tight=-0.35 item:h2=-0.35
title/tag:p=-0.35 term/labelled+lines:true=-0.35 term/labelled+within:td=-0.35 measure/againstLinked=-0.35
prose/fromHeadline:0=-0.35 prose/inAddress=-0.35 name/labelled+tag:li=-0.35 name/lead:end:first=-0.35
phrase/inSummary=-0.35 author#sentence=-0.35 author#previous:marked=-0.35 items/line:true:false=-0.35
instructions#named:inside=-0.35 image#twins:1=-0.35 is:plain=-0.34 is:plain:undefined=-0.34 follows:undefined=-0.34
labelled+likeTitle:3=-0.34 labelled+texts:3=-0.34 icon=-0.34 key:whole:attribute=-0.34 tag:h6=-0.34 title/tag:a=-0.34
title/echo:attribute=-0.34 term/is:plain=-0.34 term/in:type=-0.34 term/tag:h3=-0.34 description#bare=-0.34
name/is:labelled:tier:own=-0.34 name/labelled+form:list=-0.34 phrase/labelled+capitals=-0.34
author#labelled+line:false:true=-0.34 date/next:other=-0.34 date/labelled+tag:p=-0.34 date#named:whole=-0.34
price#againstLinked=-0.34 review_count#none=-0.34 place/apart=-0.34 items/region:own=-0.34 items/sentences:1=-0.34
items/echo:linked=-0.34 instructions#element=-0.34 colon=-0.33 previous:unknown=-0.33 precedes:-=-0.33
previous:other:tight=-0.33 sentences:0=-0.33 under:false:true=-0.33 in:category=-0.33 labelled+next:name=-0.33
header=-0.33 aboveNeighbour=-0.33 labelled+tag:label=-0.33 labelled+before:4=-0.33 item:h3=-0.33 length:9=-0.33
within:time=-0.33 width:3=-0.33 title/is:classed:tier:label=-0.33 term/named=-0.33 term/key:end=-0.33
term/echo:state=-0.33 measure/is:plain:best3=-0.33 prose/capitals=-0.33 description#is:hinted:best1=-0.33
format#twins:0=-0.33 name/bare=-0.33 name/previous:other:tight=-0.33 name/is:plain:best2=-0.33 name/opensTitle1=-0.33
phrase/line:true:true=-0.33 phrase/named:start=-0.33 date/inNamed:whole=-0.33 category#firstTwin=-0.33
code/previous:whole=-0.33 code/under:false:false=-0.33 items/inNamed:own=-0.33 ingredients#items:1=-0.33
brand#region:own=-0.33 passages/counted:1=-0.33 paragraphs#bare=-0.33 image/is:classed=-0.33 words:2=-0.32
labelled+likeTitle:2=-0.32 next:end:even=-0.32 withHeadline:7=-0.32 overLead:unknown=-0.32 is:plain:best3=-0.32
within:p=-0.32 key:end=-0.32 key:inside=-0.32 key:inside:meta=-0.32 item:em=-0.32 labelled+region:comments=-0.32
within:address=-0.32 title/labelled+line:false:true=-0.32 term/form:whole=-0.32 term/lines:false=-0.32
term/named:name=-0.32 term/inNamedBox:name=-0.32 term/region:header=-0.32 term/inTitle1=-0.32 description#colon=-0.32
name/inSummary=-0.32 phrase/line:false:false=-0.32 phrase/lead:other=-0.32 phrase/lead:other:first=-0.32
author#labelled+lines:false=-0.32 date/is:classed:best1=-0.32 date#key:whole=-0.32 money/labelled+element=-0.32
category#in:type=-0.32 code/inTitle0:0=-0.32 code/form:declared=-0.32 code/key=-0.32 rating#form:match=-0.32
items/seen:0=-0.32 image/tier:own=-0.32 image/width:1=-0.32 image#named:whole=-0.32 next=-0.31
labelled+withHeadline:9=-0.31 fromHeadline:-5=-0.31 fits:0=-0.31 header:whole=-0.31 title/seen:0=-0.31
title/labelled+bare=-0.31 title#sentence=-0.31 term/seen:0=-0.31 term/labelled+line:true:true=-0.31 term/digits:3=-0.31
term/inNamed:label=-0.31 name/words:2=-0.31 name/inHeadline=-0.31 name/seen:3=-0.31
name/labelled+line:false:false=-0.31 name/is:hinted:best2=-0.31 phrase/words:1=-0.31 author#inTitle0:0=-0.31
author#line:false:false=-0.31 author#term=-0.31 money/labelled+texts:0=-0.31 money/order:1=-0.31 price#order:1=-0.31
category#is:hinted:tier:name=-0.31 code/is:plain=-0.31 code/is:plain:undefined=-0.31 code/under:false:0=-0.31
items/sentences:2=-0.31 updated#againstLinked=-0.31 image/in:author=-0.31 image#in:author=-0.31 withHeadline:9=-0.3
counted:1=-0.3 after:1=-0.3 previousFilled:akin=-0.3 overLeadFilled=-0.3 inNamedBox:own=-0.3 previous:size:3=-0.3
state:depth:2=-0.3 state:depth:3=-0.3 title/form:labelled=-0.3 title#hasSite=-0.3 term/shown:1=-0.3
term/region:own=-0.3 term/asHeadline=-0.3 term/label=-0.3 measure/seen:0=-0.3 description#tag:a=-0.3
description#words:2=-0.3 description#twins:4=-0.3 description#under:false:true=-0.3 name/fromHeadline:4=-0.3
phrase/slotOn:none=-0.3 phrase/twins:1=-0.3 phrase/is:hinted:best0=-0.3 phrase/labelled+digits:0=-0.3
phrase/labelled+texts:1=-0.3 author#is:classed:tier:own=-0.3 money/is:classed:best0=-0.3 price#tag:li=-0.3
category#inNamedBox=-0.3 place/is:plain=-0.3 place/is:plain:undefined=-0.3 place/previous:size:0=-0.3
code/inHeadline=-0.3 number/line:false:true=-0.3 ingredients#region:own=-0.3 availability#none=-0.3
passages/digits:0=-0.3 paragraphs#digits:0=-0.3 instructions#seen:0=-0.3 image/apart=-0.3 image/is:classed:best1=-0.3
image/fromHeadline:5=-0.3 image#fromHeadline:6=-0.3 image#fromHeadline:7=-0.3 fromHeadline:-8=-0.29
holdsNamed:end=-0.29 labelled+twins:4=-0.29 previous:inside:even=-0.29 labelled+next:start=-0.29 form:match=-0.29
labelled+region:related=-0.29 in:entry=-0.29 title/digits:0=-0.29 title/in:entry=-0.29 title#in:entry=-0.29
term/opensTitle0=-0.29 term/fromHeadline:3=-0.29 term/link:whole=-0.29 measure/form:whole=-0.29 prose/texts:4=-0.29
description#tier:own=-0.29 name/in:col=-0.29 phrase/fromHeadline:2=-0.29 phrase/self=-0.29 phrase/form:part=-0.29
phrase/under:true:0=-0.29 author#inHeadline=-0.29 price#labelled+texts:0=-0.29 category#twins:0=-0.29
passages/ofContent:1=-0.29 instructions#slotOn:all=-0.29 words:1=-0.28 likeTitle:0=-0.28 within:strong=-0.28
in:link=-0.28 holdsNamed:rival=-0.28 title/words:1=-0.28 title/labelled+within:li=-0.28 term/withHeadline:9=-0.28
term/next:other:loose=-0.28 term/fromHeadline:2=-0.28 term/digits:1=-0.28 term/inNamedPart=-0.28
count/line:true:false=-0.28 description#key:own=-0.28 name/words:3=-0.28 name/length:4=-0.28 name/self:whole=-0.28
author#labelled+bare=-0.28 author#opensTitle1=-0.28 date#next:other:loose=-0.28 date#is:classed=-0.28
money/labelled+order:1=-0.28 category#line:true:false=-0.28 year/afterNumber=-0.28 place/previous:all=-0.28
rating#line:true:true=-0.28 items/labels:0=-0.28 ingredients#inNamed:end=-0.28 features#is:plain=-0.28
features#is:plain:undefined=-0.28 passages/inNamed:name=-0.28 passages/inNamed:inside=-0.28 updated#tier:name=-0.28
image/width:2=-0.28 inHeadline=-0.27 next:size:4=-0.27 form:firstPart=-0.27 linked:1=-0.27 trail:end=-0.27
is:plain:tier:own=-0.27 labelled+next:whole:tight=-0.27 labelled+next:other:tight=-0.27 inContent:0=-0.27
title/in:post=-0.27 title#in:post=-0.27 term/element=-0.27 term/labelled+element=-0.27 term/digits:2=-0.27
term/is:plain:tier:own=-0.27 term/in:object=-0.27 count/line:true:true=-0.27 count/slotSame:none=-0.27
measure/lines:false=-0.27 measure/under:false:true=-0.27 prose/length:4=-0.27 name/digits:3=-0.27 name/twins:4=-0.27
name/withDigit:1=-0.27 name/has:com=-0.27 author#named:whole=-0.27 author#labelled+twins:3=-0.27
author#lead:end:first=-0.27 date/labelled+line:true:true=-0.27 date#source:linked=-0.27 date#linked:depth:0=-0.27
date#key:linked=-0.27 money/order:2=-0.27 money/order:3=-0.27 category#is:classed=-0.27 category#againstLinked=-0.27
category#in:object=-0.27 year/after:0=-0.27 number/next:other=-0.27 items/lower=-0.27 items/named=-0.27
items/repeated:1=-0.27 ingredients#labelled+firstTwin=-0.27 ingredients#named:inside=-0.27 brand#asHeadline=-0.27
passages/is:classed=-0.27 passages/named:inside=-0.27 passages/inSummary=-0.27 image/named:name=-0.27
image#file:svg=-0.27 seen:0=-0.26 opensWithLink=-0.26 next:start=-0.26 itemLength:0=-0.26 rivals:4=-0.26
labelled+fromHeadline:-8=-0.26 next:size:3=-0.26 inNamedPart:inside=-0.26 title/comma=-0.26
title#line:false:false=-0.26 title#tag:p=-0.26 term/inNamedPart:name=-0.26 episodes#element=-0.26
measure/labelled+after:0=-0.26 prose/words:1=-0.26 prose/likeTitle:0=-0.26 prose/is:hinted=-0.26
description#fromHeadline:0=-0.26 description#inAddress=-0.26 name/lines:false=-0.26 name/item:li=-0.26
phrase/next:other=-0.26 author#labelled+twins:4=-0.26 author#labelled+comma=-0.26 author#named:start=-0.26
date/named=-0.26 date#order:0=-0.26 category#line:false:true=-0.26 code/inTitle0=-0.26 number/inNamed:name=-0.26
items/is:plain:undefined=-0.26 items/withDigit:0=-0.26 ingredients#line:true:false=-0.26 brand#none=-0.26
passages/is:classed:best1=-0.26 passages/repeated:0=-0.26 passages/counted:2=-0.26 instructions#in:main=-0.26
instructions#items:1=-0.26 image/twins:2=-0.26 image#is:classed=-0.26 image#fromHeadline:5=-0.26 image#width:1=-0.26
shown:1=-0.25 digits:2=-0.25 fromHeadline:4=-0.25 inNamed:akin=-0.25 lead:start=-0.25 lead:start:first=-0.25
tag:th=-0.25 overLead:other:even=-0.25 in:group=-0.25 tag:sup=-0.25 title/length:2=-0.25 title/is:hinted:tier:own=-0.25
title/holdsNamed:name=-0.25 title#inTitle0:0=-0.25 title#echo:attribute=-0.25 term/is:plain:undefined=-0.25
term/is:classed:best0=-0.25 term/named:whole=-0.25 term/labelled+comma=-0.25 count/firstTwin=-0.25
count/lines:false=-0.25 count/lead=-0.25 prose/opensWithLink=-0.25 prose/is:hinted:tier:own=-0.25
description#capitals=-0.25 description#length:4=-0.25 format#likeTitle:0=-0.25 name/next:control=-0.25
name/unseen:0=-0.25 name/item:a=-0.25 name/inNamed=-0.25 name/lead:label=-0.25 name/labelled+tag:dd=-0.25
phrase/texts:3=-0.25 phrase/tag:h1=-0.25 phrase/self:own=-0.25 phrase/inNamed:whole=-0.25 author#is:classed:best0=-0.25
author#labelled+next:other=-0.25 author#self:name=-0.25 author#labelled+tag:li=-0.25 author#item:p=-0.25
date/apart=-0.25 date/named:rival=-0.25 date#next:other=-0.25 date#is:classed:best1=-0.25 date#inNamed:whole=-0.25
date#labelled+tag:p=-0.25 money/labelled+order:2=-0.25 category#tier:name=-0.25 category#inNamed=-0.25
category#is:labelled:tier:name=-0.25 category#key:own=-0.25 code/key:whole=-0.25 items/is:plain=-0.25
items/is:plain:best0=-0.25 ingredients#sentences:1=-0.25 ingredients#echo:linked=-0.25 team#is:plain=-0.25
team#is:plain:undefined=-0.25 passages/labels:0=-0.25 paragraphs#likeTitle:0=-0.25 paragraphs#items:1=-0.25
paragraphs#ofContent:1=-0.25 image#tier:own=-0.25 length:2=-0.24 labelled+texts:1=-0.24 previousFilled:end=-0.24
previousFilled:inside=-0.24 under:true:4=-0.24 key:end:attribute=-0.24 struck=-0.24 within:b=-0.24
title/inTitle0:0=-0.24 title/valueOn:all=-0.24 title/is:classed:best1=-0.24 title/is:hinted:tier:name=-0.24
title#is:classed:tier:label=-0.24 title#echo:meta=-0.24 count/inTitle0=-0.24 count/before:0=-0.24
count/labelled+order:0=-0.24 prose/lines:true=-0.24 prose/region:promotion=-0.24 description#texts:4=-0.24
name/previous:loose=-0.24 name/is:hinted:tier:name=-0.24 name/tag:h2=-0.24 name/in:link=-0.24
phrase/region:related=-0.24 phrase/inTitle1=-0.24 phrase/in:hero=-0.24 author#labelled+digits:1=-0.24
author#tag:h2=-0.24 date/tag:h1=-0.24 date/next:unknown=-0.24 date/region:main=-0.24 review_count#length:0=-0.24
category#fromHeadline:1=-0.24 category#inTitle1:0=-0.24 year/region:own=-0.24 place/divided=-0.24
location#texts:0=-0.24 number/icon:whole=-0.24 items/previous:other:tight=-0.24 items/labelled+words:1=-0.24
items/itemLength:5=-0.24 ingredients#inNamed:own=-0.24 engine#is:plain=-0.24 engine#is:plain:undefined=-0.24
passages/lower=-0.24 paragraphs#ofContent:0=-0.24 instructions#sentences:0=-0.24 instructions#counted:1=-0.24
image/fromHeadline:8=-0.24 next:some=-0.23 tag:b=-0.23 holdsNamed=-0.23 covers:1=-0.23 next:size:2=-0.23
previous:start:tight=-0.23 labelled+next:unknown=-0.23 inTitle1=-0.23 in:price=-0.23 in:author=-0.23
fromHeadline:-9=-0.23 width:0=-0.23 file:png=-0.23 title/slotSame:all=-0.23 term/length:3=-0.23 term/echo:linked=-0.23
count/inTitle0:0=-0.23 count/labelled+firstTwin=-0.23 count/lead:whole=-0.23 count/lead:first=-0.23
measure/is:classed:best0=-0.23 measure/afterNumber=-0.23 prose/in:primary=-0.23 description#in:primary=-0.23
name/alsoShown:1=-0.23 name/fromHeadline:5=-0.23 name/labelled+inSummary=-0.23 phrase/shown:1=-0.23 phrase/tag:td=-0.23
phrase/in:entry=-0.23 author#opensWithLink=-0.23 author#is:labelled:tier:own=-0.23 author#labelled+twins:2=-0.23
date/likeTitle:1=-0.23 date/likeTitle:3=-0.23 date/is:hinted=-0.23 date/fromHeadline:6=-0.23 date/tier:name=-0.23
date/alsoShown:0=-0.23 date#linked:nth:0=-0.23 money/in:product=-0.23 price#order:2=-0.23 price#aboveNeighbour=-0.23
category#is:classed:tier:own=-0.23 category#fromHeadline:4=-0.23 category#region:header=-0.23 category#key:end=-0.23
code/length:1=-0.23 performer#inTitle0=-0.23 number/line:true:true=-0.23 number/under:false:true=-0.23
items/previous:whole:tight=-0.23 items/covers:1=-0.23 items/named:start=-0.23 brand#valueOn:none=-0.23
brand#is:classed:best1=-0.23 passages/fromHeadline:1=-0.23 instructions#withDigit:0=-0.23 image/twins:3=-0.23
image/region:footer=-0.23 image#apart=-0.23 image#is:classed:best1=-0.23 image#width:2=-0.23 digits:0=-0.22
labelled+twins:1=-0.22 withHeadline:8=-0.22 withHeadline:5=-0.22 besideFormer=-0.22 in:meta=-0.22
labelled+fromHeadline:-7=-0.22 labelled+fromHeadline:-6=-0.22 labelled+tag:option=-0.22 tag:address=-0.22
title/in:flex=-0.22 title#words:1=-0.22 title#length:2=-0.22 title#form:labelled=-0.22 term/line:true:true=-0.22
term/length:4=-0.22 term/inTitle1:0=-0.22 term/source:meta=-0.22 term/meta:depth:0=-0.22 term/meta:nth:0=-0.22
measure/colon=-0.22 measure/labelled+twins:0=-0.22 measure/labelled+next:other=-0.22 prose/line:true:false=-0.22
format#sentence=-0.22 name/twins:3=-0.22 name/under:true:false=-0.22 name/icon:start=-0.22
name/labelled+within:h3=-0.22 name/previous:label=-0.22 name/in:product=-0.22 phrase/region:navigation=-0.22
phrase/twins:0=-0.22 phrase/inTeaser=-0.22 phrase/follows:undefined=-0.22 phrase/holdsNamed:word=-0.22
phrase/in:inside=-0.22 author#link:own=-0.22 author#self:whole=-0.22 date/inTitle0=-0.22 date/is:plain:best0=-0.22
date/within:li=-0.22 date/likeTitle:2=-0.22 date/labelled+next:unknown=-0.22 date/previous:name=-0.22
date#labelled+line:true:true=-0.22 date#key:own=-0.22 money/labelled+order:3=-0.22 price#tier:own=-0.22
price#named:whole=-0.22 price#order:3=-0.22 category#is:classed:best0=-0.22 category#fromHeadline:3=-0.22
year/line:true:true=-0.22 place/labelled+likeTitle:0=-0.22 location#apart=-0.22 performer#is:plain=-0.22
performer#is:plain:undefined=-0.22 number/tier:own=-0.22 number/before:1=-0.22 items/is:classed:tier:own=-0.22
items/twins:1=-0.22 items/items:2=-0.22 ingredients#items:2=-0.22 brand#line:true:false=-0.22
height#againstLinked=-0.22 passages/covers:all=-0.22 image/named=-0.22 image/key:whole=-0.22 image/in:lazy=-0.22
image#in:lazy=-0.22 linked:2=-0.21 key=-0.21 lead:other:between=-0.21 labelled+words:5=-0.21 previousFilled:name=-0.21
header:other=-0.21 key:start:attribute=-0.21 tag:dd=-0.21 in:object=-0.21 title/line:false:true=-0.21
title/is:classed=-0.21 title/within:a=-0.21 title/tag:h3=-0.21 title/source:whole=-0.21 title/in:category=-0.21
title/named:rival=-0.21 title#lines:false=-0.21 title#is:classed:best1=-0.21 title#in:category=-0.21
term/slotOn:none=-0.21 term/inNamed:akin=-0.21 term/inNamedPart:whole=-0.21 count/region:own=-0.21
count/slotOn:some=-0.21 count/inSummary=-0.21 measure/labelled+next:other:loose=-0.21 prose/slotOn:none=-0.21
prose/lower=-0.21 prose/within:p=-0.21 prose/within:figcaption=-0.21 name/form:whole=-0.21 name/shown:1=-0.21
name/length:5=-0.21 name/covers:all=-0.21 name/labelled+twins:4=-0.21 name/region:header=-0.21 phrase/twins:2=-0.21
phrase/seen:0=-0.21 phrase/opensWithLabel=-0.21 phrase/overHeading=-0.21 author#asHeadline=-0.21 author#tier:own=-0.21
author#named:end=-0.21 author#previous:unknown=-0.21 author#labelled+next:other:loose=-0.21 author#withDigit:1=-0.21
date#named=-0.21 date#key:whole:linked=-0.21 publisher#line:true:true=-0.21 money/labelled+twins:1=-0.21
money/farBelowNeighbour=-0.21 price#is:classed:best0=-0.21 category#next:other:loose=-0.21 category#label=-0.21
category#tag:h3=-0.21 category#inNamedBox:name=-0.21 category#link:whole=-0.21 number/echo:later=-0.21
items/previous:own=-0.21 items/labelled+next:unknown=-0.21 items/itemLength:6=-0.21 ingredients#named=-0.21
ingredients#labelled+words:1=-0.21 ingredients#sentences:2=-0.21 brand#is:classed=-0.21 brand#labelled+next:other=-0.21
passages/labelled+bare=-0.21 passages/holdsNamed:inside=-0.21 paragraphs#named:name=-0.21
instructions#likeTitle:1=-0.21 instructions#inNamed:inside=-0.21 image/is:plain:best1=-0.21 element=-0.2
valueOn:none=-0.2 in:heading=-0.2 next:inside=-0.2 repeated:0=-0.2 itemLength:1=-0.2 overLead:name=-0.2 has:by=-0.2
fromHeadline:-4=-0.2 inTitle1:0=-0.2 inNamed:start=-0.2 ofContent:1=-0.2 in:background=-0.2
title/labelled+digits:0=-0.2 title/precedes:-=-0.2 title/source:linked=-0.2 title/key:linked=-0.2
title/key:whole:linked=-0.2 title#bare=-0.2 title#next:other=-0.2 term/texts:0=-0.2 term/previous:end:tight=-0.2
term/withHeadline:8=-0.2 term/overHeading=-0.2 term/is:classed:tier:akin=-0.2 term/inNamedBox=-0.2 term/in:nav=-0.2
term/item:dd=-0.2 term/in:state:category=-0.2 genre#labelled+bare=-0.2 genre#previous:some=-0.2
measure/labelled+before:0=-0.2 prose/length:3=-0.2 prose/inNamed:end=-0.2 prose/tag:figcaption=-0.2
description#words:1=-0.2 description#likeTitle:0=-0.2 name/texts:0=-0.2 name/divided=-0.2 name/labelled+twins:3=-0.2
name/has:by=-0.2 name/seen:2=-0.2 phrase/length:1=-0.2 phrase/tag:h4=-0.2 phrase/likeTitle:3=-0.2 phrase/inNamed=-0.2
phrase/labelled+before:0=-0.2 author#texts:1=-0.2 author#opensTitle0=-0.2 author#fromHeadline:0=-0.2 author#link=-0.2
date/fromHeadline:0=-0.2 date/named:name=-0.2 date#form:declared=-0.2 date#key=-0.2 money/inNamed:inside=-0.2
review_count#line:false:false=-0.2 place/digits:0=-0.2 place/slotOn:some=-0.2 code/previous:all=-0.2
code/afterNumber=-0.2 bathrooms#valueOn:some=-0.2 performer#asHeadline=-0.2 performer#inSummary=-0.2
number/is:hinted=-0.2 rating#is:plain:best0=-0.2 rating#next:other=-0.2 rating#tier:own=-0.2
items/labelled+form:whole=-0.2 items/previous:tight=-0.2 items/is:hinted:undefined=-0.2 items/in:recipe=-0.2
ingredients#lower=-0.2 ingredients#repeated:1=-0.2 engine#digits:0=-0.2 brand#region:navigation=-0.2
brand#named:own=-0.2 brand#is:classed:tier:own=-0.2 brand#labelled+line:true:true=-0.2 passages/cutShort=-0.2
passages/in:container=-0.2 instructions#texts:4=-0.2 instructions#ofContent:0=-0.2 image/is:classed:tier:own=-0.2
image/region:aside=-0.2 image/form:image=-0.2 image/source:image=-0.2 image#named:name=-0.2 image#fromHeadline:8=-0.2
withDigit:2=-0.19 item:td=-0.19 overLeadFilled:start=-0.19 inNamedBox:start=-0.19 labelled+words:4=-0.19
under:true:3=-0.19 withHeadline:4=-0.19 form:site=-0.19 source:site=-0.19 labelled+within:ol=-0.19 title/length:1=-0.19
title/alsoShown:1=-0.19 title#slotOn:some=-0.19 title#holdsNamed:name=-0.19 term/bare=-0.19 term/term=-0.19
term/tier:akin=-0.19 term/under:false:true=-0.19 term/key:meta=-0.19 measure/previous:end=-0.19
measure/previous:end:tight=-0.19 measure/labelled+line:false:true=-0.19 prose/seen:0=-0.19 prose/valueOn:none=-0.19
prose/slotOn:some=-0.19 prose/form:labelled=-0.19 prose/after:0=-0.19 description#opensWithLink=-0.19
description#is:hinted=-0.19 description#is:hinted:tier:own=-0.19 name/seen:0=-0.19 name/previous:other=-0.19
name/key:whole=-0.19 name/lead:first=-0.19 phrase/length:2=-0.19 phrase/in:font=-0.19 phrase/in:recipe=-0.19
author#tag:h1=-0.19 author#is:classed=-0.19 author#tier:name=-0.19 author#under:true:false=-0.19
author#previous:label=-0.19 author#labelled+fromHeadline:5=-0.19 author#labelled+region:undefined=-0.19
date/line:false:true=-0.19 date/tag:strong=-0.19 date/previous:other:tight=-0.19 date/key:name=-0.19 date/tag:h2=-0.19
date/withHeadline:5=-0.19 money/twins:4=-0.19 category#inNamedBox:end=-0.19 category#in:content=-0.19
category#in:nav=-0.19 illustrator#firstTwin=-0.19 code/labelled+line:false:true=-0.19 shipping#seen:0=-0.19
shipping#lines:false=-0.19 shipping#is:plain=-0.19 shipping#is:plain:undefined=-0.19 number/previous:loose=-0.19
number/inNamed=-0.19 number/region:control=-0.19 items/words:1=-0.19 items/self=-0.19 items/labelled+bare=-0.19
items/labelled+length:0=-0.19 items/in:container=-0.19 ingredients#is:classed:tier:own=-0.19
ingredients#inNamed:name=-0.19 ingredients#itemLength:5=-0.19 sku#inTitle0:0=-0.19 sku#form:declared=-0.19
sku#key=-0.19 passages/in:main=-0.19 passages/is:classed:tier:own=-0.19 passages/labelled+form:whole=-0.19
passages/hasSite=-0.19 passages/in:row=-0.19 passages/in:single=-0.19 paragraphs#is:classed=-0.19
paragraphs#is:classed:best1=-0.19 instructions#divided=-0.19 instructions#in:single=-0.19 instructions#item:p=-0.19
image/shown:3=-0.19 apart=-0.18 lines:false=-0.18 line:true:true=-0.18 comma=-0.18 words:4=-0.18
labelled+firstTwin=-0.18 withHeadline:6=-0.18 next:size:1=-0.18 self:whole=-0.18 previous:name=-0.18 words:5=-0.18
has:home=-0.18 overLeadFilled:word=-0.18 in:lazy=-0.18 in:elementor=-0.18 in:styles=-0.18 title/tag:li=-0.18
title/lower=-0.18 title/fromHeadline:1=-0.18 title/previous:end=-0.18 title/labelled+twins:0=-0.18 title/in:group=-0.18
title#seen:0=-0.18 title#tier:own=-0.18 title#is:hinted:tier:name=-0.18 title#in:group=-0.18 term/line:true:false=-0.18
term/words:3=-0.18 term/sentence=-0.18 term/is:hinted=-0.18 term/tag:strong=-0.18 term/previous:tight=-0.18
term/named:akin=-0.18 term/link:name=-0.18 term/inNamedBox:own=-0.18 term/inNamed:start=-0.18 term/tag:h5=-0.18
genre#is:labelled:tier:own=-0.18 count/is:hinted:best0=-0.18 count/labelled+line:false:false=-0.18
measure/texts:0=-0.18 prose/form:declared=-0.18 prose/key=-0.18 description#length:3=-0.18 description#lines:true=-0.18
description#region:promotion=-0.18 format#is:plain:best2=-0.18 name/self:inside=-0.18 name/previous:inside=-0.18
name/labelled+within:a=-0.18 name/source:linked=-0.18 name/key:linked=-0.18 name/item:dd=-0.18 author#is:labelled=-0.18
author#is:labelled:best0=-0.18 author#has:by=-0.18 author#region:footer=-0.18 date/under:false:false=-0.18
date/in:entry=-0.18 date#likeTitle:1=-0.18 date#fromHeadline:6=-0.18 price#labelled+line:false:true=-0.18
category#colon=-0.18 category#named:name=-0.18 category#under:false:0=-0.18 category#is:plain:tier:own=-0.18
year#region:own=-0.18 place/before:0=-0.18 code/inTitle1:0=-0.18 shipping#texts:0=-0.18 shipping#element=-0.18
shipping#region:own=-0.18 warranty#seen:0=-0.18 warranty#lines:false=-0.18 warranty#is:plain=-0.18
warranty#is:plain:undefined=-0.18 performer#inAddress=-0.18 number/label=-0.18 number/next:other:tight=-0.18
number/order:0=-0.18 items/self:own=-0.18 items/next:unknown=-0.18 items/item:td=-0.18 items/repeated:2=-0.18
items/labelled+length:1=-0.18 items/is:plain:best3=-0.18 ingredients#covers:1=-0.18 sku#inHeadline=-0.18
brand#tag:h1=-0.18 brand#named:end=-0.18 brand#fromHeadline:1=-0.18 brand#in:flex=-0.18 passages/labelled+shown:1=-0.18
passages/covers:0=-0.18 instructions#inSummary=-0.18 instructions#ofContent:6=-0.18 updated#is:classed:tier:name=-0.18
image/twins:4=-0.18 image/is:plain:best2=-0.18 image/in:block=-0.18 image#twins:2=-0.18 image#in:block=-0.18
length:4=-0.17 tag:strong=-0.17 previous:other=-0.17 next:control=-0.17 nextFilled=-0.17 labelled+length:7=-0.17
holdsNamed:own=-0.17 named:label=-0.17 inTitle1:3=-0.17 in:site=-0.17 title/element=-0.17 title/shown:1=-0.17
title/has:and=-0.17 title/term=-0.17 title/tag:b=-0.17 title/linked:depth:0=-0.17 title#next:other:loose=-0.17
title#is:classed=-0.17 title#is:hinted:tier:own=-0.17 title#precedes:-=-0.17 term/within:li=-0.17
term/labelled+likeTitle:0=-0.17 term/tier:name=-0.17 term/key:akin=-0.17 term/labelled+before:0=-0.17
term/labelled+form:opening=-0.17 count/valueOn:some=-0.17 count/valueOn:none=-0.17 count/inHeadline=-0.17
count/key=-0.17 prose/twins:3=-0.17 prose/words:3=-0.17 prose/previous:own=-0.17 prose/digits:1=-0.17
prose/in:heading=-0.17 prose/under:false:3=-0.17 description#seen:0=-0.17 description#in:heading=-0.17
name/line:false:false=-0.17 name/under:false:true=-0.17 name/form:opening=-0.17 name/inNamedBox:own=-0.17
name/key:whole:linked=-0.17 name/alsoShown:3=-0.17 name/source:state=-0.17 name/key:state=-0.17
name/labelled+region:header=-0.17 organizer#is:plain=-0.17 organizer#is:plain:undefined=-0.17 phrase/comma=-0.17
phrase/next:other:loose=-0.17 phrase/is:labelled=-0.17 phrase/is:labelled:best0=-0.17 phrase/texts:4=-0.17
author#within:li=-0.17 author#label=-0.17 author#self:own=-0.17 author#inAddress=-0.17 author#under:true:true=-0.17
author#self:start=-0.17 author#tag:td=-0.17 author#labelled+withHeadline:7=-0.17 author#in:col=-0.17
date/likeTitle:0=-0.17 date/named:end=-0.17 date/fromHeadline:5=-0.17 date/is:hinted:tier:name=-0.17
date/in:updated=-0.17 date#next:unknown=-0.17 date#order:3=-0.17 date#named:rival=-0.17 money/within:a=-0.17
money/labelled+next=-0.17 price#is:classed=-0.17 price#labelled+element=-0.17 review_count#labelled+form:whole=-0.17
category#length:3=-0.17 category#next:other:even=-0.17 illustrator#inTitle0=-0.17 place/is:plain:best0=-0.17
place/next:other=-0.17 place/next:other:loose=-0.17 code/previous:whole:tight=-0.17 warranty#texts:0=-0.17
warranty#region:own=-0.17 number/inTitle0=-0.17 number/inTitle0:0=-0.17 number/inHeadline=-0.17 number/length:0=-0.17
number/icon=-0.17 rating#twins:2=-0.17 rating#after:1=-0.17 items/is:classed=-0.17 items/previous:all=-0.17
items/fromHeadline:6=-0.17 items/labelled+texts:4=-0.17 items/labelled+digits:3=-0.17 ingredients#words:1=-0.17
ingredients#is:plain:best0=-0.17 ingredients#twins:1=-0.17 ingredients#previous:whole:tight=-0.17
ingredients#named:start=-0.17 ingredients#itemLength:6=-0.17 sku#key:whole=-0.17 price_range#seen:0=-0.17
price_range#lines:false=-0.17 brand#twins:0=-0.17 brand#slotOn:all=-0.17 brand#labelled+digits:0=-0.17
paragraphs#is:classed:tier:name=-0.17 paragraphs#items:2=-0.17 paragraphs#sentences:0=-0.17 paragraphs#inNamed=-0.17
paragraphs#inContent:0=-0.17 instructions#slotSame:none=-0.17 instructions#fromHeadline:1=-0.17
instructions#counted:2=-0.17 instructions#in:category=-0.17 updated#form:whole=-0.17 updated#key:name=-0.17
image/in:grid=-0.17 image/region:header=-0.17 image/width:3=-0.17 image#in:grid=-0.17 image#region:footer=-0.17
in:menu=-0.16 words:3=-0.16 previous:size:2=-0.16 overLead=-0.16 in:form=-0.16 within:ol=-0.16 item:figcaption=-0.16
title/twins:2=-0.16 title/lines:false=-0.16 title/twins:3=-0.16 title/valueOn:none=-0.16 title/previous:tight=-0.16
title/previous:end:tight=-0.16 title/fromHeadline:-2=-0.16 title/holdsNamed=-0.16 title/named:label=-0.16
title/named:inside=-0.16 title/linked:nth:0=-0.16 title/withHeadline:5=-0.16 title/key:end=-0.16 title#within:a=-0.16
title#tag:h3=-0.16 title#inTitle1:0=-0.16 term/shown:2=-0.16 term/line:false:true=-0.16 term/words:4=-0.16
term/fromHeadline:0=-0.16 term/self:other=-0.16 term/next:unknown=-0.16 term/in:content=-0.16 term/key:end:state=-0.16
term/in:taxonomy=-0.16 tags#labelled+texts:0=-0.16 tags#named:whole=-0.16 count/seen:0=-0.16 count/shown:2=-0.16
count/fromHeadline:2=-0.16 count/afterNumber=-0.16 count/form:match=-0.16 count/lead:own=-0.16 count/within:p=-0.16
measure/likeTitle:0=-0.16 measure/is:hinted=-0.16 prose/shown:1=-0.16 prose/is:classed=-0.16
prose/is:classed:tier:name=-0.16 prose/withHeadline:6=-0.16 prose/fromHeadline:5=-0.16 prose/next:other:even=-0.16
prose/sign=-0.16 prose/in:form=-0.16 prose/withHeadline:4=-0.16 description#slotOn:none=-0.16
description#line:true:false=-0.16 description#lower=-0.16 description#within:p=-0.16 description#tag:figcaption=-0.16
description#in:form=-0.16 description#within:figcaption=-0.16 name/next:other=-0.16 name/slotOn:all=-0.16
name/colon=-0.16 name/is:hinted:undefined=-0.16 name/before:0=-0.16 name/form:part=-0.16 name/linked:0=-0.16
name/under:true:1=-0.16 name/previous:size:4=-0.16 name/previous:name=-0.16 name/labelled+region:aside=-0.16
name/icon:name=-0.16 name/in:container=-0.16 name/labelled+tag:strong=-0.16 name/key:whole:state=-0.16
phrase/fromHeadline:3=-0.16 phrase/after:2=-0.16 phrase/labelled+words:1=-0.16 phrase/labelled+texts:2=-0.16
phrase/previous:word=-0.16 phrase/againstLinked=-0.16 author#inTitle0=-0.16 author#twins:4=-0.16
author#labelled+fromHeadline:4=-0.16 author#key=-0.16 author#labelled+digits:2=-0.16 date/labelled+element=-0.16
date/order:3=-0.16 date/in:meta=-0.16 date#words:1=-0.16 date#within:li=-0.16 date#likeTitle:3=-0.16 date#tag:h1=-0.16
date#likeTitle:2=-0.16 date#is:labelled:tier:own=-0.16 date#labelled+next:unknown=-0.16 date#withHeadline:5=-0.16
money/fits:times0=-0.16 price#labelled+order:1=-0.16 experience#seen:0=-0.16 category#twins:4=-0.16
category#in:taxonomy=-0.16 place/seen:0=-0.16 place/likeTitle:0=-0.16 place/previous:akin=-0.16 code/order:0=-0.16
journal#seen:0=-0.16 journal#is:plain=-0.16 journal#is:plain:undefined=-0.16 journal#is:plain:best3=-0.16
warranty#element=-0.16 time/none=-0.16 country#is:plain=-0.16 country#is:plain:undefined=-0.16 number/twins:2=-0.16
number/slotSame:none=-0.16 number/is:hinted:tier:own=-0.16 number/inNamedBox=-0.16 number/key:name=-0.16
number/inNamedBox:own=-0.16 rating#echo:later=-0.16 opening_hours#seen:0=-0.16 opening_hours#lines:false=-0.16
items/is:classed:best0=-0.16 items/previous=-0.16 items/under:false:false=-0.16 items/under:true:true=-0.16
items/inNamedBox:name=-0.16 ingredients#element=-0.16 ingredients#slotOn:all=-0.16 ingredients#labelled+length:1=-0.16
engine#twins:0=-0.16 engine#is:plain:best3=-0.16 price_range#texts:0=-0.16 price_range#element=-0.16
stock/digits:0=-0.16 features#is:plain:best3=-0.16 passages/tag:li=-0.16 passages/is:hinted:undefined=-0.16
paragraphs#next:other=-0.16 paragraphs#next:other:loose=-0.16 instructions#labelled+shown:1=-0.16 updated#twins:0=-0.16
image/is:hinted:best2=-0.16 image/in:meta:msapplication=-0.16 image/in:meta:tile=-0.16 image#twins:3=-0.16
image#named=-0.16 image#is:classed:tier:own=-0.16 image#shown:3=-0.16 image#key:whole=-0.16
image#in:meta:msapplication=-0.16 image#in:meta:tile=-0.16 previous:end:even=-0.15 in:grid=-0.15
labelled+within:small=-0.15 labelled+order:2=-0.15 labelled+length:5=-0.15 item:h4=-0.15 source:butLast=-0.15
region:promotion=-0.15 labelled+next:size:2=-0.15 key:word=-0.15 labelled+next:size:1=-0.15 in:updated=-0.15
title/capitals=-0.15 title/fromHeadline:-1=-0.15 title/after:4=-0.15 title/source:meta=-0.15 title/meta:depth:0=-0.15
title/meta:nth:0=-0.15 title/key:meta=-0.15 title#length:1=-0.15 title#shown:1=-0.15 title#alsoShown:1=-0.15
title#in:title=-0.15 title#source:linked=-0.15 title#key:linked=-0.15 title#key:whole:linked=-0.15 term/in:menu=-0.15
term/seen:3=-0.15 term/labelled+line:true:false=-0.15 term/has:home=-0.15 term/region:main=-0.15 term/has:stories=-0.15
count/form:whole=-0.15 count/is:plain=-0.15 count/is:plain:undefined=-0.15 count/withHeadline:1=-0.15
count/lead:other=-0.15 count/key:name=-0.15 measure/shown:1=-0.15 measure/digits:1=-0.15 measure/order:0=-0.15
prose/texts:3=-0.15 prose/in:box=-0.15 prose/is:labelled:tier:own=-0.15 prose/is:plain:best1=-0.15
description#shown:1=-0.15 description#in:box=-0.15 description#fromHeadline:5=-0.15 description#inNamed:end=-0.15
name/shown:2=-0.15 name/texts:1=-0.15 name/previous:own=-0.15 name/inNamedBox=-0.15 name/inNamedPart=-0.15
name/under:false:1=-0.15 name/inNamed:whole=-0.15 name/withHeadline:7=-0.15 name/labelled+before:1=-0.15
name/inNamedBox:name=-0.15 name/alsoShown:2=-0.15 name/labelled+form:part=-0.15 name/has:times=-0.15
phrase/in:info=-0.15 phrase/previous:size:1=-0.15 phrase/seen:3=-0.15 phrase/labelled+fromHeadline:2=-0.15
phrase/self:start=-0.15 phrase/region:dialog=-0.15 phrase/opensTitle1=-0.15 phrase/in:page=-0.15
phrase/labelled+fromHeadline:1=-0.15 author#digits:2=-0.15 author#self:inside=-0.15 author#under:false:false=-0.15
author#under:false:1=-0.15 author#is:hinted:tier:name=-0.15 author#previous:name=-0.15 author#has:times=-0.15
date/withHeadline:9=-0.15 date/inHeadline=-0.15 date/withHeadline:6=-0.15 date/key:start=-0.15 date/inTitle1=-0.15
date/in:date=-0.15 date#is:hinted=-0.15 date#is:classed:best3=-0.15 date#region:main=-0.15 date#in:entry=-0.15
date#in:updated=-0.15 money/twins:2=-0.15 money/previous:even=-0.15 money/previous:whole:even=-0.15
price#inNamed:inside=-0.15 price#in:product=-0.15 review_count#inNamed:end=-0.15 category#in:menu=-0.15
category#fromHeadline:2=-0.15 category#under:false:false=-0.15 category#inNamed:name=-0.15
category#inNamedPart:name=-0.15 illustrator#apart=-0.15 place/labelled+element=-0.15 place/within:a=-0.15
place/afterNumber=-0.15 place/tier:label=-0.15 location#slotOn:some=-0.15 code/after:0=-0.15 code/echo:later=-0.15
code/source:linked=-0.15 code/linked:depth:0=-0.15 code/key:linked=-0.15 code/key:whole:linked=-0.15
warranty#form:whole=-0.15 warranty#is:plain:best3=-0.15 performer#is:plain:best3=-0.15 number/labelled+firstTwin=-0.15
number/none=-0.15 rating#is:hinted=-0.15 rating#before:1=-0.15 opening_hours#form:whole=-0.15
opening_hours#texts:0=-0.15 opening_hours#element=-0.15 items/form:whole=-0.15 items/divided=-0.15
items/labelled+twins:1=-0.15 items/holdsNamed=-0.15 items/covers:2=-0.15 items/itemLength:7=-0.15
ingredients#seen:0=-0.15 ingredients#labelled+form:whole=-0.15 ingredients#previous:own=-0.15
ingredients#labelled+digits:3=-0.15 ingredients#labelled+next:unknown=-0.15 ingredients#inNamedBox:name=-0.15
ingredients#in:container=-0.15 price_range#is:plain=-0.15 price_range#is:plain:undefined=-0.15 stock/sentence=-0.15
version#is:plain=-0.15 version#is:plain:undefined=-0.15 version#is:plain:best3=-0.15 phone/none=-0.15
passages/element=-0.15 passages/inNamedPart:end=-0.15 passages/previous:start:even=-0.15 passages/length:10=-0.15
passages/item:em=-0.15 paragraphs#fromHeadline:6=-0.15 instructions#labelled+bare=-0.15 instructions#cutShort=-0.15
image/in:flex=-0.15 image#region:aside=-0.15 image#is:plain:best1=-0.15 image#in:flex=-0.15 image#form:image=-0.15
image#source:image=-0.15 before:1=-0.14 covers:2=-0.14 follows:/=-0.14 labelled+tag:th=-0.14 in:nav=-0.14 in:card=-0.14
in:banner=-0.14 in:inside=-0.14 in:last=-0.14 item:option=-0.14 title/tier:own=-0.14 title/fromHeadline:2=-0.14
title/holdsNamed:start=-0.14 title/key:own=-0.14 title/region:dialog=-0.14 title/in:featured=-0.14
title#labelled+digits:0=-0.14 title#slotSame:some=-0.14 title#fromHeadline:-2=-0.14 title#echo:later=-0.14
title#is:hinted:best1=-0.14 title#in:featured=-0.14 term/inTitle0=-0.14 term/words:2=-0.14 term/likeTitle:3=-0.14
term/labelled+texts:0=-0.14 term/slotSame:some=-0.14 term/inNamed=-0.14 term/inNamed:end=-0.14
term/is:labelled:tier:akin=-0.14 term/in:category=-0.14 term/tag:h2=-0.14 genre#previous:own=-0.14
genre#is:classed:tier:akin=-0.14 tags#previous:some=-0.14 count/is:classed:best0=-0.14 count/length:0=-0.14
count/labelled+before:1=-0.14 count/againstLinked=-0.14 measure/ofOther=-0.14 prose/is:plain:best0=-0.14
prose/labelled+line:true:true=-0.14 prose/withHeadline:5=-0.14 prose/inTitle1=-0.14 description#valueOn:none=-0.14
description#words:3=-0.14 description#slotOn:some=-0.14 description#form:labelled=-0.14 description#after:0=-0.14
description#under:false:3=-0.14 description#form:declared=-0.14 description#key=-0.14 description#withHeadline:4=-0.14
name/element=-0.14 name/twins:0=-0.14 name/colonAtEnd=-0.14 name/labelled+next:other:loose=-0.14
name/under:false:false=-0.14 name/echo:later=-0.14 name/labelled+fromHeadline:8=-0.14 name/named:start=-0.14
name/region:dialog=-0.14 name/region:undefined=-0.14 name/withHeadline:4=-0.14 name/in:white=-0.14
name/labelled+form:firstPart=-0.14 phrase/inTitle0=-0.14 phrase/slotSame:all=-0.14 phrase/previous:even=-0.14
phrase/labelled+next:whole=-0.14 phrase/within:h1=-0.14 author#twins:3=-0.14 author#tag:li=-0.14
author#labelled+form:whole=-0.14 author#labelled+twins:1=-0.14 author#withDigit:2=-0.14 author#labelled+shown:3=-0.14
author#labelled+within:a=-0.14 date/divided=-0.14 date/twins:1=-0.14 date/previous:other=-0.14
date/fromHeadline:4=-0.14 date/afterNumber=-0.14 date/is:labelled:tier:name=-0.14 date/in:block=-0.14
date/named:word=-0.14 date#inTitle0=-0.14 date#apart=-0.14 date#tag:strong=-0.14 date#twins:4=-0.14
date#fromHeadline:5=-0.14 date#tag:h2=-0.14 date#in:linked:date=-0.14 money/twins:3=-0.14 money/valueOn:none=-0.14
money/fromHeadline:6=-0.14 money/labelled+line:false:true=-0.14 money/next:unknown=-0.14 money/labelled+twins:2=-0.14
money/named:word=-0.14 price#previous:all=-0.14 price#previous:size:0=-0.14 experience#lines:false=-0.14
experience#element=-0.14 experience#is:plain=-0.14 experience#is:plain:undefined=-0.14 category#asHeadline=-0.14
category#named:whole=-0.14 category#has:home=-0.14 category#inNamedPart:whole=-0.14 year/inAddress=-0.14
place/form:firstPart=-0.14 location#lines:true=-0.14 code/line:false:false=-0.14 code/key:name=-0.14
shipping#form:whole=-0.14 warranty#line:true:true=-0.14 number/tag:strong=-0.14 number/inNamed:end=-0.14
number/icon:end=-0.14 number/precedes:)=-0.14 number/inTitle1=-0.14 number/inTitle1:0=-0.14 rating#element=-0.14
rating#inNamed=-0.14 rating#precedes:)=-0.14 rating#region:control=-0.14 opening_hours#is:plain=-0.14
opening_hours#is:plain:undefined=-0.14 opening_hours#region:own=-0.14 certificate#seen:0=-0.14
items/fromHeadline:7=-0.14 items/named:name=-0.14 items/previous:control=-0.14 items/previous:whole=-0.14
items/under:true:4=-0.14 ingredients#texts:1=-0.14 ingredients#texts:2=-0.14 ingredients#previous:tight=-0.14
ingredients#withDigit:0=-0.14 ingredients#itemLength:1=-0.14 ingredients#labelled+texts:4=-0.14
ingredients#labelled+length:0=-0.14 ingredients#in:recipe=-0.14 salary#texts:0=-0.14 salary#lines:false=-0.14
salary#is:plain=-0.14 salary#is:plain:undefined=-0.14 salary#is:plain:best3=-0.14 sku#inTitle0=-0.14
sku#region:own=-0.14 sku#previous:whole=-0.14 sku#under:false:false=-0.14 sku#none=-0.14 price_range#form:whole=-0.14
price_range#digits:0=-0.14 price_range#region:own=-0.14 brand#is:plain:best0=-0.14 brand#fromHeadline:2=-0.14
stock/self=-0.14 stock/self:name=-0.14 phone/is:plain=-0.14 phone/is:plain:undefined=-0.14 passages/lines:false=-0.14
passages/line:true:false=-0.14 passages/divided=-0.14 passages/item:a=-0.14 passages/tier:label=-0.14
paragraphs#length:5=-0.14 paragraphs#slotOn:some=-0.14 paragraphs#named=-0.14 paragraphs#in:container=-0.14
instructions#labelled+form:whole=-0.14 instructions#in:row=-0.14 image/is:hinted:tier:name=-0.14
image#is:plain:best2=-0.14 image#width:3=-0.14 valueOn:some=-0.13 follows:-=-0.13 labelled+twins:2=-0.13
labelled+next:whole=-0.13 in:byline=-0.13 labelled+digits:3=-0.13 in:block=-0.13 has:com=-0.13 lead:end:first=-0.13
key:own=-0.13 overLead:other:loose=-0.13 in:state:category=-0.13 labelled+tag:ol=-0.13 in:taxonomy=-0.13
title/before:3=-0.13 title/in:content=-0.13 title/key=-0.13 title/holdsNamed:whole=-0.13 title/in:headline=-0.13
title/has:butter=-0.13 title/in:blog=-0.13 title#tag:li=-0.13 title#lower=-0.13 title#labelled+twins:0=-0.13
title#linked:depth:0=-0.13 title#in:headline=-0.13 title#has:butter=-0.13 title#in:blog=-0.13 term/texts:1=-0.13
term/tag:h1=-0.13 term/labelled+likeTitle:1=-0.13 term/labelled+twins:1=-0.13 term/is:classed:tier:name=-0.13
term/fromHeadline:4=-0.13 term/previous:start:tight=-0.13 term/region:dialog=-0.13 term/in:vcard=-0.13
count/apart=-0.13 count/tier:own=-0.13 count/shown:3=-0.13 count/key:attribute=-0.13 count/inNamed:name=-0.13
count/labelled+fromHeadline:7=-0.13 count/order:0=-0.13 episodes#line:true:true=-0.13 measure/holdsNamed:whole=-0.13
prose/icon=-0.13 prose/opensTitle1=-0.13 prose/within:ol=-0.13 prose/in:post=-0.13 description#twins:3=-0.13
description#withHeadline:6=-0.13 description#in:post=-0.13 barcode/tier:own=-0.13 format#valueOn:none=-0.13
format#valueOn:all=-0.13 format#digits:3=-0.13 name/named:end=-0.13 name/labelled+withHeadline:9=-0.13
name/labelled+tag:a=-0.13 name/shown:3=-0.13 name/labels:0=-0.13 name/withDigit:2=-0.13 name/labelled+lines:true=-0.13
name/under:false:2=-0.13 name/has:s=-0.13 name/labelled+texts:4=-0.13 name/holdsNamed:own=-0.13 name/lead:end=-0.13
name/header:other=-0.13 name/form:site=-0.13 name/source:site=-0.13 name/seen:1=-0.13 organizer#capitals=-0.13
phrase/valueOn:all=-0.13 phrase/self:inside=-0.13 phrase/labelled+bare=-0.13 phrase/after:3=-0.13 phrase/after:1=-0.13
phrase/form:byline=-0.13 phrase/in:name=-0.13 phrase/inNamedBox:word=-0.13 author#seen:0=-0.13 author#named:name=-0.13
author#item:li=-0.13 author#link:start=-0.13 date/texts:1=-0.13 date/is:classed:best0=-0.13 date/after:0=-0.13
date/in:posted=-0.13 date/in:dot=-0.13 date#is:plain:best0=-0.13 date#line:false:true=-0.13 date#named:end=-0.13
date#named:name=-0.13 date#fromHeadline:4=-0.13 date#in:posted=-0.13 date#in:dot=-0.13 money/seen:0=-0.13
money/slotOn:none=-0.13 money/bare=-0.13 money/twins:1=-0.13 money/is:hinted:best0=-0.13
money/labelled+fromHeadline:6=-0.13 money/fromHeadline:7=-0.13 money/labelled+within:td=-0.13 money/form:match=-0.13
money/inNamed:own=-0.13 price#previous:tight=-0.13 price#fromHeadline:6=-0.13 price#twins:4=-0.13 price#inNamed=-0.13
experience#texts:0=-0.13 review_count#firstTwin=-0.13 category#under:false:true=-0.13 category#inNamedPart=-0.13
category#in:category=-0.13 illustrator#previous:other=-0.13 place/is:plain:best1=-0.13 location#before:0=-0.13
shipping#line:true:true=-0.13 shipping#twins:0=-0.13 director#digits:0=-0.13 area#term=-0.13 country#lower=-0.13
number/valueOn:some=-0.13 number/after:0=-0.13 rating#inTitle0=-0.13 rating#inTitle0:0=-0.13 rating#before:0=-0.13
items/firstTwin=-0.13 items/line:false:true=-0.13 items/length:6=-0.13 items/slotOn:all=-0.13 items/slotSame:none=-0.13
items/texts:2=-0.13 items/opensWithLabel=-0.13 items/itemLength:1=-0.13 items/inNamed=-0.13 items/length:0=-0.13
items/tier:label=-0.13 ingredients#is:classed=-0.13 ingredients#is:hinted:best0=-0.13 ingredients#self=-0.13
ingredients#labelled+twins:1=-0.13 ingredients#next:unknown=-0.13 ingredients#labelled+bare=-0.13
ingredients#inSummary=-0.13 salary#seen:0=-0.13 team#is:plain:best3=-0.13 brand#line:true:true=-0.13 brand#tag:li=-0.13
brand#slotSame:none=-0.13 brand#labelled+capitals=-0.13 stock/self:end=-0.13 passages/is:plain:undefined=-0.13
passages/slotOn:all=-0.13 passages/labels:1=-0.13 passages/opensWithLabel=-0.13 passages/items:2=-0.13
passages/previous:whole:tight=-0.13 passages/labelled+next:loose=-0.13 paragraphs#form:whole=-0.13
paragraphs#lines:false=-0.13 paragraphs#item:li=-0.13 instructions#labels:1=-0.13 instructions#is:plain:best1=-0.13
instructions#sentences:1=-0.13 instructions#holdsNamed:inside=-0.13 image/is:classed:tier:name=-0.13
image/withHeadline:8=-0.13 image/in:thumbnail=-0.13 image/in:link=-0.13 image/in:size=-0.13 image/file:gif=-0.13
image#in:thumbnail=-0.13 image#region:header=-0.13 image#in:link=-0.13 image#in:size=-0.13 form:whole=-0.12
sentence=-0.12 in:hide=-0.12 source:whole=-0.12 icon:akin=-0.12 previousFilled:start=-0.12
labelled+next:start:loose=-0.12 overLead:loose=-0.12 ofOther=-0.12 inNamedPart:whole=-0.12 fromHeadline:-3=-0.12
in:mobile=-0.12 withHeadline:3=-0.12 in:navigation=-0.12 in:align=-0.12 in:headline=-0.12 in:free=-0.12
has:chicken=-0.12 title/labelled+lines:false=-0.12 title/is:labelled=-0.12 title/is:labelled:best0=-0.12
title/after:0=-0.12 title/in:heading=-0.12 title/named:whole=-0.12 title/labelled+apart=-0.12
title/key:whole:meta=-0.12 title/state:nth:2=-0.12 title#fromHeadline:-1=-0.12 title#named:own=-0.12
title#named:end=-0.12 title#term=-0.12 title#in:heading=-0.12 title#source:whole=-0.12 title#inTitle0:1=-0.12
title#in:content=-0.12 title#named:label=-0.12 title#named:inside=-0.12 title#linked:nth:0=-0.12
title#withHeadline:5=-0.12 title#inNamed:start=-0.12 term/likeTitle:2=-0.12 term/self=-0.12 term/twins:4=-0.12
term/is:hinted:tier:name=-0.12 term/labelled+tag:td=-0.12 term/in:link=-0.12 term/key:word=-0.12 term/in:sub=-0.12
term/in:author=-0.12 genre#labelled+texts:0=-0.12 genre#overHeading=-0.12 genre#key:akin=-0.12
genre#labelled+tag:td=-0.12 count/fromHeadline:0=-0.12 count/is:classed=-0.12 count/labelled+fromHeadline:6=-0.12
count/inAddress=-0.12 count/under:true:false=-0.12 count/tag:td=-0.12 count/is:hinted:tier:label=-0.12
count/withHeadline:2=-0.12 measure/rivals:4=-0.12 measure/is:labelled:tier:label=-0.12 prose/fromHeadline:-1=-0.12
prose/labelled+texts:0=-0.12 prose/digits:2=-0.12 prose/opensWithLabel=-0.12 prose/under:false:2=-0.12
prose/is:hinted:tier:name=-0.12 prose/againstLinked=-0.12 prose/source:meta=-0.12 prose/meta:depth:0=-0.12
prose/meta:nth:0=-0.12 prose/key:meta=-0.12 description#texts:3=-0.12 description#is:classed=-0.12
description#digits:1=-0.12 description#is:classed:tier:name=-0.12 description#is:plain:best1=-0.12
description#next:other:even=-0.12 description#sign=-0.12 barcode/previous:size:0=-0.12 format#line:true:true=-0.12
format#term=-0.12 format#self:other=-0.12 name/withHeadline:9=-0.12 name/fromHeadline:3=-0.12 name/is:labelled=-0.12
name/follows:undefined=-0.12 name/link:own=-0.12 name/withHeadline:8=-0.12 name/form:byline=-0.12
name/is:labelled:tier:label=-0.12 name/ofOther=-0.12 name/in:inner=-0.12 name/in:button=-0.12 name/tag:button=-0.12
name/in:card=-0.12 name/inNamedPart:own=-0.12 name/state:nth:0=-0.12 name/within:figcaption=-0.12
organizer#is:plain:best3=-0.12 phrase/form:whole=-0.12 phrase/words:2=-0.12 phrase/words:4=-0.12
phrase/fromHeadline:-1=-0.12 phrase/next=-0.12 phrase/next:own=-0.12 phrase/next:end=-0.12 phrase/fromHeadline:-2=-0.12
phrase/inNamedBox=-0.12 phrase/previousFilled=-0.12 phrase/inNamedBox:own=-0.12 phrase/withHeadline:5=-0.12
phrase/withHeadline:4=-0.12 producer#digits:0=-0.12 producer#is:plain=-0.12 producer#is:plain:undefined=-0.12
producer#is:plain:best3=-0.12 author#labelled+fromHeadline:6=-0.12 author#fromHeadline:9=-0.12
author#next:control=-0.12 author#previous:loose=-0.12 author#counted:1=-0.12 author#under:true:1=-0.12
author#previous:even=-0.12 author#key:whole=-0.12 author#inNamed:whole=-0.12 author#lead:first=-0.12
author#labelled+within:h3=-0.12 author#is:labelled:tier:label=-0.12 author#labelled+tag:strong=-0.12
author#in:card=-0.12 author#in:hero=-0.12 author#key:whole:state=-0.12 date/within:a=-0.12
date/is:classed:tier:name=-0.12 date/is:hinted:best2=-0.12 date/in:divider=-0.12 date/in:row=-0.12
date#fromHeadline:0=-0.12 date#labelled+element=-0.12 date#under:false:false=-0.12 date#is:hinted:tier:name=-0.12
date#in:block=-0.12 date#in:divider=-0.12 date#in:row=-0.12 date#in:meta=-0.12 publisher#labelled+element=-0.12
money/labelled+shown:1=-0.12 money/aboveNeighbour=-0.12 price#labelled+fromHeadline:6=-0.12 price#fromHeadline:7=-0.12
review_count#inNamed=-0.12 category#withHeadline:9=-0.12 category#opensWithLink=-0.12 category#bare=-0.12
category#named=-0.12 category#is:hinted=-0.12 category#labelled+element=-0.12 category#labelled+likeTitle:0=-0.12
category#inNamed:whole=-0.12 category#previous:label=-0.12 category#tier:label=-0.12 category#tag:h5=-0.12
category#in:vcard=-0.12 illustrator#previous:other:tight=-0.12 year/firstTwin=-0.12 place/colon=-0.12
place/inAddress=-0.12 location#is:plain=-0.12 location#is:plain:undefined=-0.12 code/alsoShown:0=-0.12
code/previous:label=-0.12 code/linked:nth:0=-0.12 code/key:own=-0.12 code/inTitle1=-0.12 bathrooms#slotSame:none=-0.12
warranty#twins:0=-0.12 time/texts:0=-0.12 time/lines:false=-0.12 performer#texts:0=-0.12 series#is:plain=-0.12
series#is:plain:undefined=-0.12 country#element=-0.12 number/is:plain:best0=-0.12 number/twins:3=-0.12
number/slotOn:some=-0.12 number/region:related=-0.12 number/before:2=-0.12 number/trail:other=-0.12
number/is:hinted:best1=-0.12 rating#slotSame:none=-0.12 rating#is:hinted:tier:own=-0.12 rating#named:whole=-0.12
rating#icon=-0.12 network#digits:0=-0.12 opening_hours#line:true:true=-0.12 items/withHeadline:9=-0.12
items/element=-0.12 items/comma=-0.12 items/previous:marked=-0.12 items/withHeadline:7=-0.12 items/in:list=-0.12
ingredients#slotSame:none=-0.12 ingredients#self:own=-0.12 ingredients#digits:3=-0.12 ingredients#tier:name=-0.12
ingredients#holdsNamed=-0.12 ingredients#under:true:true=-0.12 ingredients#repeated:2=-0.12 team#likeTitle:0=-0.12
old_price#slotSame:none=-0.12 engine#capitals=-0.12 sku#afterNumber=-0.12 sku#under:false:0=-0.12
brand#inHeadline=-0.12 availability#digits:0=-0.12 features#bare=-0.12 postal_code#is:plain=-0.12
postal_code#is:plain:undefined=-0.12 passages/form:whole=-0.12 passages/withHeadline:9=-0.12
passages/labelled+lines:false=-0.12 passages/withHeadline:7=-0.12 passages/within:p=-0.12 passages/in:site=-0.12
passages/labelled+tag:ol=-0.12 passages/in:instruction=-0.12 paragraphs#inNamed:end=-0.12 paragraphs#withDigit:2=-0.12
instructions#is:plain:undefined=-0.12 instructions#comma=-0.12 instructions#is:classed:tier:own=-0.12
instructions#fromHeadline:2=-0.12 instructions#next=-0.12 instructions#next:all=-0.12 instructions#unseen:0=-0.12
instructions#previous:whole:tight=-0.12 instructions#in:instruction=-0.12 updated#comma=-0.12 updated#order:0=-0.12
image/in:image=-0.12 image#twins:4=-0.12 image#withHeadline:8=-0.12 image#is:hinted:best2=-0.12 image#in:image=-0.12
has:and=-0.11 self=-0.11 precedes:undefined=-0.11 withDigit:0=-0.11 labelled+next=-0.11 itemLength:4=-0.11
next:inside:loose=-0.11 in:wrapper=-0.11 order:1=-0.11 labelled+withHeadline:7=-0.11 labelled+length:6=-0.11
inTitle1:2=-0.11 overLead:label=-0.11 in:white=-0.11 in:base=-0.11 in:step=-0.11 in:color=-0.11 in:line=-0.11
in:rich=-0.11 in:editor=-0.11 has:butter=-0.11 in:meta:msapplication=-0.11 in:meta:tile=-0.11 title/in:news=-0.11
title/opensWithLink=-0.11 title/colonAtEnd=-0.11 title/labelled+form:whole=-0.11 title/self:other=-0.11
title/follows::=-0.11 title/slotSame:some=-0.11 title/after:3=-0.11 title/before:4=-0.11 title/echo:linked=-0.11
title/region:footer=-0.11 title/isSite=-0.11 title/withHeadline:4=-0.11 title/in:subtitle=-0.11 title/echo:state=-0.11
title/state:nth:1=-0.11 title/in:free=-0.11 title/in:gluten=-0.11 title#digits:0=-0.11 title#twins:2=-0.11
title#in:news=-0.11 title#twins:3=-0.11 title#follows::=-0.11 title#before:3=-0.11 title#after:4=-0.11
title#key:own=-0.11 title#region:dialog=-0.11 title#in:free=-0.11 title#in:gluten=-0.11 term/labelled+form:whole=-0.11
term/labelled+capitals=-0.11 term/source:attribute=-0.11 term/attribute:depth:0=-0.11 term/echo:later=-0.11
term/inNamedBox:start=-0.11 term/words:5=-0.11 term/in:block=-0.11 term/region:promotion=-0.11 term/in:dropdown=-0.11
term/within:h1=-0.11 count/lead:other:first=-0.11 measure/capitals=-0.11 prose/region:navigation=-0.11
prose/twins:2=-0.11 prose/valueOn:all=-0.11 prose/previous:other=-0.11 prose/under:false:4=-0.11 prose/in:with=-0.11
prose/in:center=-0.11 description#is:labelled:tier:own=-0.11 description#withHeadline:5=-0.11 description#in:with=-0.11
description#in:center=-0.11 barcode/form:whole=-0.11 barcode/previous:tight=-0.11 barcode/previous:whole:tight=-0.11
format#line:true:false=-0.11 name/words:4=-0.11 name/length:2=-0.11 name/is:labelled:best0=-0.11
name/inNamed:akin=-0.11 name/previous:inside:tight=-0.11 name/in:category=-0.11 name/next:other:even=-0.11
name/labelled+region:navigation=-0.11 name/inNamedBox:start=-0.11 name/againstLinked=-0.11 name/in:bottom=-0.11
name/previous:whole:loose=-0.11 name/labelled+within:p=-0.11 name/region:control=-0.11 name/region:main=-0.11
name/labelled+next:end:tight=-0.11 name/in:display=-0.11 phrase/valueOn:some=-0.11 phrase/in:main=-0.11
phrase/within:small=-0.11 phrase/is:hinted=-0.11 phrase/tag:small=-0.11 phrase/nextFilled=-0.11
phrase/labelled+next=-0.11 phrase/previous:size:2=-0.11 phrase/under:true:false=-0.11 phrase/precedes:for=-0.11
phrase/in:grid=-0.11 phrase/in:wrapper=-0.11 phrase/labelled+next:own=-0.11 phrase/withHeadline:7=-0.11
phrase/labelled+length:1=-0.11 phrase/labelled+after:2=-0.11 phrase/labelled+next:unknown=-0.11
phrase/is:labelled:undefined=-0.11 phrase/in:row=-0.11 phrase/withHeadline:3=-0.11 phrase/key:word=-0.11
phrase/region:comments=-0.11 author#form:whole=-0.11 author#is:plain:best0=-0.11 author#fromHeadline:5=-0.11
author#linked:1=-0.11 date/labelled+region:own=-0.11 date/labelled+shown:1=-0.11 date/labelled+region:aside=-0.11
date/inNamedPart:label=-0.11 date#likeTitle:0=-0.11 date#labelled+shown:1=-0.11 date#previous:other:tight=-0.11
date#withHeadline:6=-0.11 date#previous:name=-0.11 date#key:start=-0.11 publisher#is:hinted=-0.11 publisher#none=-0.11
money/within:li=-0.11 money/line:false:false=-0.11 money/slotOn:some=-0.11 money/tier:name=-0.11
money/named:whole=-0.11 money/tier:label=-0.11 money/struck=-0.11 price#line:false:true=-0.11
price#is:classed:tier:own=-0.11 price#labelled+shown:1=-0.11 price#next:unknown=-0.11 price#within:a=-0.11
price#fromHeadline:5=-0.11 price#labelled+order:2=-0.11 experience#form:whole=-0.11 experience#line:true:true=-0.11
review_count#key=-0.11 review_count#key:name=-0.11 category#previous:tight=-0.11 category#digits:1=-0.11
category#in:row=-0.11 category#labelled+inSummary=-0.11 category#in:dropdown=-0.11 category#none=-0.11
illustrator#inAddress=-0.11 illustrator#inTitle1=-0.11 place/opensWithLabel=-0.11 place/overHeading=-0.11
place/holdsNamed=-0.11 location#next:other=-0.11 code/likeTitle:0=-0.11 director#capitals=-0.11
journal#form:whole=-0.11 journal#texts:0=-0.11 journal#lines:false=-0.11 journal#element=-0.11 warranty#digits:0=-0.11
time/line:false:true=-0.11 performer#slotOn:none=-0.11 performer#inTitle0:1=-0.11 series#is:plain:best3=-0.11
country#line:true:true=-0.11 number/named:whole=-0.11 number/tag:button=-0.11 rating#twins:3=-0.11
rating#fromHeadline:2=-0.11 rating#is:classed:best1=-0.11 rating#inTitle1=-0.11 rating#inTitle1:0=-0.11 cast#icon=-0.11
opening_hours#digits:0=-0.11 status#capitals=-0.11 items/within:li=-0.11 items/shown:1=-0.11
items/labelled+likeTitle:0=-0.11 items/digits:3=-0.11 items/lines:true=-0.11 items/inNamed:start=-0.11
ingredients#is:classed:best0=-0.11 ingredients#previous=-0.11 ingredients#previous:all=-0.11
ingredients#is:hinted:undefined=-0.11 ingredients#previous:control=-0.11 ingredients#covers:2=-0.11
ingredients#item:td=-0.11 ingredients#under:true:4=-0.11 ingredients#itemLength:7=-0.11 old_price#texts:0=-0.11
old_price#lines:false=-0.11 old_price#element=-0.11 old_price#comma=-0.11 old_price#likeTitle:0=-0.11
old_price#sign=-0.11 translator#digits:0=-0.11 translator#is:plain=-0.11 translator#is:plain:undefined=-0.11
translator#is:plain:best3=-0.11 price_range#is:plain:best3=-0.11 brand#named=-0.11 brand#tier:own=-0.11
brand#fromHeadline:3=-0.11 brand#has:shop=-0.11 width#none=-0.11 fuel_economy#afterNumber=-0.11 phone#is:plain=-0.11
phone#is:plain:undefined=-0.11 phone#none=-0.11 passages/slotSame:none=-0.11 passages/itemLength:1=-0.11
passages/sentences:1=-0.11 passages/previous:size:-4=-0.11 passages/nextFilled:whole=-0.11 passages/in:background=-0.11
paragraphs#named:whole=-0.11 paragraphs#withDigit:1=-0.11 instructions#tag:li=-0.11 instructions#twins:0=-0.11
instructions#likeTitle:2=-0.11 instructions#is:hinted:undefined=-0.11 instructions#inNamedBox:own=-0.11
instructions#length:8=-0.11 instructions#previous:start:even=-0.11 image/in:avatar=-0.11
image#is:hinted:tier:name=-0.11 image#in:avatar=-0.11 previous:end:tight=-0.1 in:posted=-0.1 form:declared=-0.1
tag:p=-0.1 trail:other=-0.1 in:review=-0.1 labelled+digits:2=-0.1 previousFilled:label=-0.1 has:top=-0.1 in:btn=-0.1
overLeadFilled:label=-0.1 in:container=-0.1 in:share=-0.1 in:social=-0.1 in:spacing=-0.1 labelled+next:whole:even=-0.1
in:dot=-0.1 labelled+next:start:even=-0.1 in:vcard=-0.1 tag:dt=-0.1 has:times=-0.1 in:quote=-0.1 in:instruction=-0.1
in:gluten=-0.1 title/tag:h4=-0.1 title/labelled+texts:0=-0.1 title/previous:size:0=-0.1 title/is:plain:best1=-0.1
title/form:butLast=-0.1 title/source:attribute=-0.1 title/attribute:depth:0=-0.1 title/key:attribute=-0.1
title/cutShort=-0.1 title/has:de=-0.1 title/key:end:meta=-0.1 title#line:false:true=-0.1 title#slotSame:all=-0.1
title#fromHeadline:1=-0.1 title#valueOn:all=-0.1 title#is:labelled:tier:own=-0.1 title#after:0=-0.1
title#holdsNamed=-0.1 title#holdsNamed:start=-0.1 title#has:de=-0.1 title#source:meta=-0.1 title#meta:depth:0=-0.1
title#meta:nth:0=-0.1 title#key:end=-0.1 title#key:meta=-0.1 title#key:whole:meta=-0.1 title#state:nth:2=-0.1
term/likeTitle:1=-0.1 term/tag:h4=-0.1 term/texts:2=-0.1 term/is:labelled=-0.1 term/is:labelled:best0=-0.1
term/withHeadline:6=-0.1 term/lines:true=-0.1 term/in:hover=-0.1 term/key:attribute=-0.1 term/previous:start=-0.1
term/named:inside=-0.1 term/isSite=-0.1 term/labelled+inSummary=-0.1 term/in:has=-0.1 term/in:style=-0.1
term/has:how=-0.1 genre#lower=-0.1 genre#labelled+form:whole=-0.1 count/slotOn:none=-0.1 count/tag:h1=-0.1
count/fromHeadline:1=-0.1 count/tag:strong=-0.1 count/precedes:-=-0.1 count/after:4=-0.1 count/previous:some=-0.1
count/within:td=-0.1 count/labelled+order:3=-0.1 count/region:undefined=-0.1 count/in:text=-0.1 count/key:end=-0.1
count/withHeadline:3=-0.1 measure/shown:2=-0.1 measure/labelled+likeTitle:0=-0.1 measure/precedes:undefined=-0.1
measure/labelled+line:false:false=-0.1 measure/fits:3=-0.1 measure/lead=-0.1 measure/lead:whole=-0.1
prose/slotSame:all=-0.1 prose/is:hinted:best0=-0.1 prose/tag:strong=-0.1 prose/alsoShown:1=-0.1 prose/holdsNamed=-0.1
prose/key:whole=-0.1 prose/next:name=-0.1 prose/in:row=-0.1 prose/in:mobile=-0.1 prose/icon:inside=-0.1
prose/icon:name=-0.1 prose/in:list=-0.1 prose/in:section=-0.1 prose/length:10=-0.1 prose/is:classed:best2=-0.1
prose/in:border=-0.1 prose/in:author=-0.1 description#is:plain:best0=-0.1 description#labelled+line:true:true=-0.1
description#icon=-0.1 description#in:row=-0.1 description#in:mobile=-0.1 description#inTitle1=-0.1
description#opensTitle1=-0.1 description#in:list=-0.1 description#in:section=-0.1 description#within:ol=-0.1
description#in:border=-0.1 description#in:author=-0.1 name/next:some=-0.1 name/previous:all=-0.1 name/self:other=-0.1
name/labelled+apart=-0.1 name/link:inside=-0.1 name/withHeadline:6=-0.1 name/has:of=-0.1 name/covers:3=-0.1
name/inNamedPart:end=-0.1 name/previous:size:-1=-0.1 name/fromHeadline:-6=-0.1 name/items:4=-0.1 name/in:grid=-0.1
name/labelled+shown:3=-0.1 name/in:block=-0.1 name/labels:3=-0.1 name/has:home=-0.1 name/in:font=-0.1 name/in:body=-0.1
name/withHeadline:3=-0.1 name/in:line=-0.1 organizer#lines:false=-0.1 phrase/is:hinted:tier:own=-0.1
phrase/labelled+form:whole=-0.1 phrase/labelled+region:own=-0.1 phrase/colon=-0.1 phrase/labelled+length:2=-0.1
phrase/hasSite=-0.1 phrase/link=-0.1 phrase/link:own=-0.1 phrase/withHeadline:8=-0.1 phrase/holdsNamed=-0.1
phrase/tag:time=-0.1 phrase/after:4=-0.1 phrase/labelled+line:true:false=-0.1 phrase/labelled+within:td=-0.1
phrase/previousFilled:start=-0.1 phrase/tier:label=-0.1 phrase/in:wrap=-0.1 phrase/fromHeadline:-4=-0.1
phrase/holdsNamed:own=-0.1 phrase/header:other=-0.1 phrase/labelled+after:3=-0.1 phrase/fromHeadline:-3=-0.1
phrase/labelled+withHeadline:2=-0.1 phrase/labelled+tag:p=-0.1 phrase/in:normal=-0.1 producer#capitals=-0.1
author#length:1=-0.1 author#digits:1=-0.1 author#digits:3=-0.1 author#previous:other=-0.1 author#fromHeadline:8=-0.1
author#in:content=-0.1 author#lead:label=-0.1 author#lead:end=-0.1 author#source:linked=-0.1 author#key:linked=-0.1
author#in:button=-0.1 author#key:end=-0.1 author#in:header=-0.1 author#labelled+region:header=-0.1 author#in:line=-0.1
date/seen:0=-0.1 date/element=-0.1 date/tag:a=-0.1 date/opensTitle0=-0.1 date/named:own=-0.1
date/labelled+lines:false=-0.1 date/is:labelled=-0.1 date/is:labelled:best0=-0.1 date/opensWithLabel=-0.1
date/labelled+apart=-0.1 date/labelled+next:other:even=-0.1 date/is:hinted:tier:label=-0.1 date/inNamed:word=-0.1
date/source:state=-0.1 date/is:hinted:best3=-0.1 date#withHeadline:9=-0.1 date#texts:1=-0.1 date#digits:1=-0.1
date#after:0=-0.1 date#afterNumber=-0.1 date#form:match=-0.1 date#order:2=-0.1 isbn#previous:tight=-0.1
isbn#previous:whole:tight=-0.1 money/region:own=-0.1 money/valueOn:all=-0.1 money/is:plain:best1=-0.1
money/fromHeadline:5=-0.1 money/previous:some=-0.1 money/is:hinted:best1=-0.1 money/zero=-0.1
money/labelled+tag:strong=-0.1 price#slotOn:none=-0.1 price#is:hinted:best0=-0.1 price#labelled+twins:1=-0.1
experience#region:own=-0.1 experience#twins:0=-0.1 experience#is:plain:best3=-0.1 review_count#is:classed:best0=-0.1
review_count#labelled+line:true:true=-0.1 review_count#inNamed:name=-0.1 review_count#within:p=-0.1
category#within:li=-0.1 category#likeTitle:0=-0.1 category#opensTitle0=-0.1 category#labelled+form:whole=-0.1
category#previous:all=-0.1 category#previous:whole=-0.1 category#previous:whole:tight=-0.1 category#in:hover=-0.1
category#is:hinted:best1=-0.1 category#inNamedBox:own=-0.1 category#is:hinted:best2=-0.1 category#region:undefined=-0.1
category#inNamed:start=-0.1 category#source:meta=-0.1 category#meta:depth:0=-0.1 category#meta:nth:0=-0.1
category#in:sub=-0.1 category#in:author=-0.1 category#in:style=-0.1 illustrator#length:3=-0.1
illustrator#likeTitle:3=-0.1 place/twins:3=-0.1 place/region:related=-0.1 place/inTeaser=-0.1
place/labelled+region:own=-0.1 place/is:labelled=-0.1 place/is:labelled:best0=-0.1 place/twins:4=-0.1
place/inNamed=-0.1 place/under:true:false=-0.1 place/previous:label=-0.1 location#likeTitle:0=-0.1
location#form:firstPart=-0.1 code/line:true:false=-0.1 code/next:other=-0.1 code/slotOn:some=-0.1 code/previous=-0.1
code/labelled+order:0=-0.1 code/rivals:1=-0.1 shipping#shown:1=-0.1 journal#region:own=-0.1
employment_type#digits:0=-0.1 employment_type#is:plain=-0.1 employment_type#is:plain:undefined=-0.1
employment_type#is:plain:best3=-0.1 performer#length:1=-0.1 performer#seen:0=-0.1 performer#tag:a=-0.1
performer#valueOn:none=-0.1 studio#digits:0=-0.1 studio#is:plain=-0.1 studio#is:plain:undefined=-0.1
studio#is:plain:best3=-0.1 number/next:unknown=-0.1 number/is:classed:best1=-0.1 number/under:false:3=-0.1
number/zero=-0.1 rating#tag:strong=-0.1 rating#after:2=-0.1 rating#inNamed:end=-0.1 network#capitals=-0.1
network#is:plain=-0.1 network#is:plain:undefined=-0.1 opening_hours#twins:0=-0.1 items/length:1=-0.1
items/length:5=-0.1 items/words:4=-0.1 items/named:own=-0.1 items/previous:other=-0.1 items/fromHeadline:8=-0.1
items/withHeadline:8=-0.1 items/previous:size:4=-0.1 items/in:column=-0.1 items/holdsNamed:whole=-0.1
items/labelled+digits:2=-0.1 items/named:label=-0.1 items/in:single=-0.1 ingredients#length:1=-0.1
ingredients#line:false:true=-0.1 ingredients#divided=-0.1 ingredients#length:6=-0.1 ingredients#fromHeadline:6=-0.1
ingredients#previous:other:tight=-0.1 ingredients#previous:whole=-0.1 ingredients#length:0=-0.1
ingredients#in:list=-0.1 old_price#seen:0=-0.1 engine#seen:0=-0.1 engine#texts:0=-0.1 engine#lines:false=-0.1
engine#tag:a=-0.1 sku#source:linked=-0.1 sku#key:linked=-0.1 sku#key:whole:linked=-0.1 price_range#line:true:true=-0.1
price_range#twins:0=-0.1 brand#bare=-0.1 brand#next:other=-0.1 brand#self=-0.1 brand#tier:name=-0.1
brand#counted:0=-0.1 brand#previous:name=-0.1 brand#in:center=-0.1 brand#in:header=-0.1 brand#in:section=-0.1
brand#in:link=-0.1 brand#in:product=-0.1 availability#self=-0.1 availability#self:end=-0.1 availability#self:name=-0.1
height#ofOther=-0.1 features#next:other=-0.1 features#previous:other=-0.1 features#texts:4=-0.1
cuisine#labelled+line:false:true=-0.1 cuisine#previous:akin=-0.1 passages/capitals=-0.1
passages/labelled+likeTitle:1=-0.1 passages/itemLength:2=-0.1 passages/texts:4=-0.1 passages/inNamedBox:whole=-0.1
passages/inNamedBox:own=-0.1 passages/next:label=-0.1 passages/named:start=-0.1 passages/under:true:4=-0.1
passages/in:fluid=-0.1 passages/itemLength:7=-0.1 passages/length:9=-0.1 paragraphs#lower=-0.1
paragraphs#tier:name=-0.1 paragraphs#fromHeadline:5=-0.1 paragraphs#inNamed:name=-0.1 paragraphs#itemLength:7=-0.1
instructions#withHeadline:9=-0.1 instructions#firstTwin=-0.1 instructions#is:plain=-0.1
instructions#fromHeadline:3=-0.1 instructions#covers:2=-0.1 instructions#withHeadline:7=-0.1
instructions#inNamed:name=-0.1 instructions#tier:label=-0.1 instructions#in:item=-0.1 instructions#inContent:2=-0.1
updated#is:labelled:tier:name=-0.1 artist#digits:0=-0.1 artist#is:plain=-0.1 artist#is:plain:undefined=-0.1
image/is:hinted:tier:own=-0.1 image/in:item=-0.1 image/is:classed:best2=-0.1 image/in:auto=-0.1 image/width:0=-0.1
image#in:item=-0.1 image#in:auto=-0.1 shown:2=-0.09 has:of=-0.09 in:time=-0.09 overLead:all=-0.09 unseen:1=-0.09
in:left=-0.09 next:inside:even=-0.09 in:divider=-0.09 in:bottom=-0.09 overLead:even=-0.09 in:section=-0.09
in:video=-0.09 in:badge=-0.09 in:stats=-0.09 in:shrink=-0.09 in:print=-0.09 in:compact=-0.09
title/region:navigation=-0.09 title/firstTwin=-0.09 title/previous:unknown=-0.09 title/labelled+capitals=-0.09
title/attribute:nth:0=-0.09 title/region:promotion=-0.09 title/in:list=-0.09 title/in:bar=-0.09 title/in:field=-0.09
title/in:single=-0.09 title/in:inside=-0.09 title/in:state:title=-0.09 title/in:product=-0.09 title/has:chicken=-0.09
title#valueOn:some=-0.09 title#has:and=-0.09 title#before:4=-0.09 title#withHeadline:4=-0.09 title#in:list=-0.09
title#in:bar=-0.09 title#in:field=-0.09 title#in:single=-0.09 title#in:inside=-0.09 title#has:chicken=-0.09
term/inTitle0:3=-0.09 term/holdsNamed:end=-0.09 term/labelled+lower=-0.09 term/labelled+twins:3=-0.09
term/in:byline=-0.09 term/withHeadline:7=-0.09 term/in:label=-0.09 term/region:footer=-0.09 term/key:end:meta=-0.09
term/in:container=-0.09 term/tag:button=-0.09 term/in:section=-0.09 genre#form:whole=-0.09 genre#previous:size:1=-0.09
genre#inNamed:end=-0.09 tags#named=-0.09 tags#named:own=-0.09 tags#labelled+tag:a=-0.09 tags#tier:label=-0.09
count/slotSame:all=-0.09 count/is:classed:tier:name=-0.09 count/inNamed=-0.09 count/after:3=-0.09
count/inNamedBox:whole=-0.09 count/region:control=-0.09 episodes#afterNumber=-0.09 measure/holdsNamed=-0.09
measure/under:false:1=-0.09 measure/lead:first=-0.09 measure/lead:whole:first=-0.09 measure/is:hinted:best2=-0.09
measure/previous:label=-0.09 measure/fits:0=-0.09 measure/labelled+form:labelled=-0.09 measure/holdsNamed:label=-0.09
prose/within:li=-0.09 prose/texts:2=-0.09 prose/fromHeadline:6=-0.09 prose/fromHeadline:7=-0.09
prose/is:classed:best1=-0.09 prose/nextFilled=-0.09 prose/nextFilled:name=-0.09 prose/inNamedBox:label=-0.09
prose/key:end=-0.09 prose/key:end:meta=-0.09 description#fromHeadline:-1=-0.09 description#labelled+texts:0=-0.09
description#opensWithLabel=-0.09 description#under:false:2=-0.09 description#is:hinted:tier:name=-0.09
description#againstLinked=-0.09 description#source:meta=-0.09 description#meta:depth:0=-0.09
description#meta:nth:0=-0.09 description#key:meta=-0.09 description#length:10=-0.09 format#inTitle0=-0.09
format#inAddress=-0.09 name/apart=-0.09 name/next:end=-0.09 name/previous=-0.09 name/previous:end=-0.09
name/before:1=-0.09 name/previous:control=-0.09 name/linked:2=-0.09 name/linked:1=-0.09 name/items:3=-0.09
name/previous:size:-2=-0.09 name/counted:1=-0.09 name/sentences:1=-0.09 name/labelled+texts:3=-0.09
name/under:true:2=-0.09 name/next:end:even=-0.09 name/tag:em=-0.09 name/covers:4=-0.09 name/overLead:other=-0.09
name/items:5=-0.09 name/labelled+fromHeadline:9=-0.09 name/next:label=-0.09 name/labelled+digits:2=-0.09
name/labelled+form:opening=-0.09 name/linked:nth:0=-0.09 name/withHeadline:5=-0.09 name/inTitle1:3=-0.09
name/labelled+tag:h2=-0.09 name/in:description=-0.09 name/in:field=-0.09 name/key:end:state=-0.09 name/has:pc=-0.09
name/has:smart=-0.09 name/has:plant=-0.09 organizer#form:whole=-0.09 phrase/withHeadline:1=-0.09
phrase/fromHeadline:1=-0.09 phrase/labelled+shown:1=-0.09 phrase/length:0=-0.09 phrase/fromHeadline:-6=-0.09
phrase/labelled+next:whole:loose=-0.09 phrase/nextFilled:start=-0.09 phrase/seen:2=-0.09 phrase/in:product=-0.09
author#colonAtEnd=-0.09 author#previous=-0.09 author#labelled+likeTitle:0=-0.09 author#tag:b=-0.09
author#fromHeadline:4=-0.09 author#previous:inside=-0.09 author#labelled+withHeadline:6=-0.09
author#is:classed:best1=-0.09 author#item:a=-0.09 author#labelled+lower=-0.09 author#link:end=-0.09
author#labelled+within:td=-0.09 author#labels:3=-0.09 author#has:com=-0.09 author#key:whole:linked=-0.09
author#ofOther=-0.09 author#in:bottom=-0.09 author#in:inner=-0.09 author#under:true:4=-0.09 author#in:white=-0.09
author#source:state=-0.09 author#key:state=-0.09 author#has:smart=-0.09 author#in:display=-0.09
author#within:figcaption=-0.09 author#has:plant=-0.09 date/inTitle0:0=-0.09 date/region:navigation=-0.09
date/in:info=-0.09 date/valueOn:all=-0.09 date/labelled+texts:0=-0.09 date/digits:1=-0.09 date/labelled+digits:1=-0.09
date/fromHeadline:9=-0.09 date/overLead=-0.09 date/overLead:tight=-0.09 date/overLead:all=-0.09
date/labelled+within:li=-0.09 date/overLead:whole=-0.09 date/holdsNamed:own=-0.09 date/overLead:label=-0.09
date/in:has=-0.09 date/key:state=-0.09 date/region:comments=-0.09 date/within:em=-0.09 date/in:published=-0.09
date#inHeadline=-0.09 date#in:info=-0.09 date#within:a=-0.09 date#inTitle1=-0.09 date#in:has=-0.09
publisher#twins:0=-0.09 publisher#tier:own=-0.09 money/previous:end=-0.09 money/previous:end:tight=-0.09
money/tag:td=-0.09 money/labelled+digits:3=-0.09 money/previous:name=-0.09 money/rivals:2=-0.09 money/rivals:1=-0.09
price#twins:2=-0.09 price#bare=-0.09 price#likeTitle:0=-0.09 price#form:match=-0.09 price#labelled+digits:3=-0.09
price#inNamed:own=-0.09 prep_time#colon=-0.09 experience#digits:0=-0.09 review_count#is:hinted:best0=-0.09
category#divided=-0.09 category#length:4=-0.09 category#tag:strong=-0.09 category#digits:2=-0.09
category#labelled+next:other=-0.09 category#key:meta=-0.09 illustrator#inSummary=-0.09 illustrator#isSite=-0.09
illustrator#form:site=-0.09 illustrator#source:site=-0.09 year/none=-0.09 place/words:1=-0.09 place/valueOn:some=-0.09
place/inHeadline=-0.09 place/bare=-0.09 place/is:hinted:tier:own=-0.09 place/precedes:-=-0.09 place/under:true:0=-0.09
place/after:1=-0.09 code/is:classed:best0=-0.09 code/slotSame:none=-0.09 code/labelled+twins:4=-0.09
code/form:match=-0.09 code/fits:3=-0.09 shipping#digits:0=-0.09 director#line:true:true=-0.09 director#twins:0=-0.09
area#seen:0=-0.09 warranty#shown:1=-0.09 warranty#likeTitle:0=-0.09 time/form:whole=-0.09 time/element=-0.09
time/is:plain=-0.09 time/is:plain:undefined=-0.09 time/is:plain:best3=-0.09 performer#is:hinted=-0.09
series#digits:0=-0.09 country#is:plain:best3=-0.09 number/tag:a=-0.09 number/tag:li=-0.09 number/next:other:loose=-0.09
number/previous=-0.09 number/nextFilled=-0.09 number/under:false:4=-0.09 number/tag:p=-0.09 number/inNamed:start=-0.09
number/key:end=-0.09 rating#valueOn:some=-0.09 rating#slotOn:some=-0.09 rating#is:hinted:best1=-0.09
network#form:whole=-0.09 network#lines:false=-0.09 network#element=-0.09 status#is:plain=-0.09 status#is:hinted=-0.09
status#is:hinted:best2=-0.09 items/digits:0=-0.09 items/bare=-0.09 items/opensTitle0=-0.09 items/tier:own=-0.09
items/previous:unknown=-0.09 items/term=-0.09 items/self:other=-0.09 items/covers:0=-0.09 items/itemLength:0=-0.09
items/is:hinted:tier:label=-0.09 items/words:5=-0.09 items/item:h2=-0.09 items/inSummary=-0.09
items/inNamedBox:inside=-0.09 items/source:state=-0.09 items/key:state=-0.09 ingredients#opensWithLabel=-0.09
ingredients#labelled+likeTitle:0=-0.09 ingredients#fromHeadline:7=-0.09 ingredients#under:false:false=-0.09
old_price#line:true:true=-0.09 old_price#is:plain=-0.09 old_price#is:plain:undefined=-0.09 old_price#valueOn:none=-0.09
old_price#region:own=-0.09 old_price#named:word=-0.09 old_price#farBelowNeighbour=-0.09 engine#element=-0.09
engine#valueOn:none=-0.09 engine#region:own=-0.09 sku#line:false:false=-0.09 sku#is:classed:tier:own=-0.09
sku#key:own=-0.09 sku#inTitle1:0=-0.09 translator#capitals=-0.09 brand#next:other:loose=-0.09
brand#is:hinted:best0=-0.09 brand#alsoShown:1=-0.09 brand#tag:h2=-0.09 brand#withHeadline:5=-0.09
stock/form:declared=-0.09 stock/key=-0.09 stock/key:whole=-0.09 stock/source:linked=-0.09 stock/key:linked=-0.09
stock/key:whole:linked=-0.09 stock/key:own=-0.09 features#labels:0=-0.09 cuisine#named:akin=-0.09 phone/order:0=-0.09
passages/likeTitle:2=-0.09 passages/next=-0.09 passages/icon=-0.09 passages/next:even=-0.09
passages/region:undefined=-0.09 passages/item:button=-0.09 passages/in:module=-0.09 paragraphs#texts:0=-0.09
paragraphs#line:true:false=-0.09 paragraphs#texts:1=-0.09 paragraphs#tag:p=-0.09 paragraphs#named:start=-0.09
instructions#labelled+likeTitle:1=-0.09 instructions#labelled+lines:false=-0.09 instructions#covers:1=-0.09
instructions#previous:size:4=-0.09 instructions#previous:size:-4=-0.09 instructions#in:column=-0.09
instructions#words:5=-0.09 instructions#under:true:4=-0.09 instructions#in:site=-0.09
instructions#labelled+tag:ol=-0.09 updated#named:word=-0.09 venue#digits:0=-0.09 artist#is:plain:best3=-0.09
image/inNamedBox=-0.09 image/in:lazyload=-0.09 image/in:text=-0.09 image/in:brand=-0.09 image/file:png=-0.09
image#is:classed:tier:name=-0.09 image#in:lazyload=-0.09 image#in:text=-0.09 image#in:brand=-0.09 line:true:false=-0.08
opensTitle0=-0.08 next:start:loose=-0.08 is:classed:tier:name=-0.08 items:2=-0.08 inNamedPart:akin=-0.08
under:true:true=-0.08 precedes:/=-0.08 overLead:other:tight=-0.08 overLead:control=-0.08 labelled+length:8=-0.08
holdsNamed:name=-0.08 has:de=-0.08 in:visible=-0.08 in:actions=-0.08 in:message=-0.08 in:only=-0.08 has:share=-0.08
in:user=-0.08 in:child=-0.08 in:comment=-0.08 item:h1=-0.08 has:edition=-0.08 item:th=-0.08 labelled+length:9=-0.08
in:comp=-0.08 has:smart=-0.08 in:2xl=-0.08 in:fit=-0.08 has:stories=-0.08 in:bio=-0.08 overLeadFilled:akin=-0.08
in:tablet=-0.08 title/length:3=-0.08 title/named:own=-0.08 title/labelled+region:own=-0.08
title/labelled+length:2=-0.08 title/twins:4=-0.08 title/tag:td=-0.08 title/in:wrapper=-0.08 title/in:bottom=-0.08
title/in:center=-0.08 title/key:end:attribute=-0.08 title/labelled+tag:label=-0.08 title/in:date=-0.08
title/in:tag=-0.08 title/in:align=-0.08 title/in:meta=-0.08 title/state:depth:0=-0.08 title/in:color=-0.08
title/has:features=-0.08 title/has:subscription=-0.08 title/has:specs=-0.08 title/has:garlic=-0.08 title/in:feast=-0.08
title#inTitle0=-0.08 title#fromHeadline:2=-0.08 title#is:hinted=-0.08 title#colonAtEnd=-0.08 title#previous:own=-0.08
title#self:other=-0.08 title#tag:b=-0.08 title#form:butLast=-0.08 title#in:wrapper=-0.08 title#holdsNamed:whole=-0.08
title#cutShort=-0.08 title#echo:linked=-0.08 title#in:bottom=-0.08 title#region:footer=-0.08 title#in:center=-0.08
title#isSite=-0.08 title#in:date=-0.08 title#in:tag=-0.08 title#in:align=-0.08 title#in:meta=-0.08 title#in:color=-0.08
title#state:nth:1=-0.08 title#has:subscription=-0.08 title#has:garlic=-0.08 title#in:feast=-0.08 term/length:5=-0.08
term/inTitle0:2=-0.08 term/named:end=-0.08 term/labelled+length:4=-0.08 term/labelled+withHeadline:9=-0.08
term/after:0=-0.08 term/within:a=-0.08 term/tag:b=-0.08 term/is:plain:best1=-0.08 term/itemLength:3=-0.08
term/holdsNamed:akin=-0.08 term/labels:2=-0.08 term/attribute:nth:0=-0.08 term/covers:4=-0.08 term/has:adventure=-0.08
term/labelled+region:navigation=-0.08 term/previous:label=-0.08 term/labelled+length:5=-0.08 term/labelled+tag:li=-0.08
term/previous:other:loose=-0.08 term/in:cta=-0.08 term/key:whole:meta=-0.08 term/has:work=-0.08
genre#valueOn:some=-0.08 genre#under:false:0=-0.08 tags#counted:0=-0.08 count/inTeaser=-0.08 count/fromHeadline:3=-0.08
count/is:hinted:undefined=-0.08 count/after:2=-0.08 count/labelled+twins:3=-0.08 count/tag:p=-0.08
count/labelled+after:1=-0.08 count/labelled+before:2=-0.08 count/labelled+withHeadline:7=-0.08 count/in:meta=-0.08
measure/inNamed:end=-0.08 measure/labelled+bare=-0.08 measure/labelled+before:1=-0.08 measure/lead:own=-0.08
measure/is:hinted:tier:label=-0.08 prose/digits:0=-0.08 prose/self=-0.08 prose/previous:unknown=-0.08
prose/digits:3=-0.08 prose/next:unknown=-0.08 prose/previous:other:tight=-0.08 prose/fromHeadline:-2=-0.08
prose/under:false:1=-0.08 prose/tag:p=-0.08 prose/is:plain:best2=-0.08 prose/in:right=-0.08 prose/in:description=-0.08
prose/in:items=-0.08 prose/in:meta=-0.08 prose/in:video=-0.08 prose/in:relative=-0.08
description#region:navigation=-0.08 description#twins:2=-0.08 description#slotSame:all=-0.08
description#valueOn:all=-0.08 description#texts:2=-0.08 description#tag:strong=-0.08 description#previous:other=-0.08
description#alsoShown:1=-0.08 description#is:classed:best1=-0.08 description#holdsNamed=-0.08
description#under:false:4=-0.08 description#key:whole=-0.08 description#next:name=-0.08 description#in:right=-0.08
description#in:description=-0.08 description#in:items=-0.08 description#is:classed:best2=-0.08
description#in:meta=-0.08 description#in:video=-0.08 description#in:relative=-0.08
barcode/labelled+next:other:loose=-0.08 format#likeTitle:1=-0.08 format#bare=-0.08 format#comma=-0.08 name/has:to=-0.08
name/labelled+element=-0.08 name/next:start=-0.08 name/has:life=-0.08 name/is:classed:tier:akin=-0.08
name/in:content=-0.08 name/next:size:1=-0.08 name/previous:size:2=-0.08 name/in:left=-0.08 name/labelled+before:0=-0.08
name/labelled+after:0=-0.08 name/tier:label=-0.08 name/lead:whole:between=-0.08 name/words:5=-0.08
name/previous:end:loose=-0.08 name/previous:other:loose=-0.08 name/in:right=-0.08 name/labelled+withHeadline:5=-0.08
name/holdsNamed:inside=-0.08 name/overLead:other:even=-0.08 name/in:btn=-0.08 name/in:date=-0.08 name/in:clearfix=-0.08
name/labelled+region:footer=-0.08 name/region:comments=-0.08 name/has:inc=-0.08 name/has:solutions=-0.08
name/has:tips=-0.08 name/has:financial=-0.08 organizer#slotSame:none=-0.08 phrase/shown:2=-0.08 phrase/has:the=-0.08
phrase/fromHeadline:-5=-0.08 phrase/previous:end:even=-0.08 phrase/next:other:even=-0.08 phrase/previous:start=-0.08
phrase/labelled+shown:3=-0.08 phrase/labelled+region:navigation=-0.08 phrase/previous:label=-0.08
phrase/tag:figcaption=-0.08 phrase/inTitle1:1=-0.08 phrase/labelled+withHeadline:3=-0.08 phrase/in:navigation=-0.08
phrase/in:has=-0.08 phrase/in:auto=-0.08 phrase/echo:state=-0.08 phrase/in:url=-0.08 phrase/in:wprm=-0.08
phrase/has:beef=-0.08 producer#seen:0=-0.08 author#words:2=-0.08 author#length:5=-0.08 author#words:3=-0.08
author#fromHeadline:-1=-0.08 author#length:4=-0.08 author#previous:size:0=-0.08 author#self:other=-0.08
author#has:life=-0.08 author#labelled+texts:1=-0.08 author#under:true:2=-0.08 author#under:false:2=-0.08
author#form:byline=-0.08 author#has:s=-0.08 author#in:grid=-0.08 author#labelled+within:li=-0.08
author#inNamedBox:name=-0.08 author#has:home=-0.08 author#region:header=-0.08 author#key:own=-0.08
author#labelled+withHeadline:5=-0.08 author#labelled+form:labelled=-0.08 author#in:body=-0.08
author#withHeadline:3=-0.08 author#in:link=-0.08 author#in:field=-0.08 author#has:inc=-0.08 author#has:tips=-0.08
author#has:financial=-0.08 date/line:true:false=-0.08 date/length:4=-0.08 date/asHeadline=-0.08
date/is:labelled:tier:own=-0.08 date/labelled+likeTitle:0=-0.08 date/form:labelled=-0.08 date/follows::=-0.08
date/fromHeadline:7=-0.08 date/fromHeadline:8=-0.08 date/inNamedPart=-0.08 date/region:header=-0.08 date/in:inner=-0.08
date/inSummary=-0.08 date/inNamed:label=-0.08 date/opensTitle1=-0.08 date/labelled+form:labelled=-0.08
date/key:end:linked=-0.08 date/in:module=-0.08 date#seen:0=-0.08 date#element=-0.08 date#divided=-0.08
date#length:2=-0.08 date#named:own=-0.08 date#labelled+region:own=-0.08 date#labelled+digits:1=-0.08
date#labelled+likeTitle:0=-0.08 date#follows::=-0.08 date#labelled+apart=-0.08 date#labelled+shown:2=-0.08
date#labelled+region:aside=-0.08 date#is:hinted:best2=-0.08 date#is:hinted:tier:label=-0.08
date#inNamedPart:label=-0.08 date#in:link=-0.08 date#is:hinted:best3=-0.08 publisher#shown:1=-0.08
publisher#is:classed:best0=-0.08 publisher#precedes:undefined=-0.08 money/comma=-0.08 money/is:classed=-0.08
money/slotSame:none=-0.08 money/next:loose=-0.08 money/next:marked=-0.08 money/previous:unknown=-0.08
money/previous:control=-0.08 money/labelled+line:false:false=-0.08 money/withHeadline:5=-0.08 money/in:items=-0.08
money/holdsNamed:rival=-0.08 price#twins:3=-0.08 price#within:li=-0.08 price#labelled+lines:false=-0.08
price#is:labelled=-0.08 price#is:labelled:best0=-0.08 price#tier:name=-0.08 price#labelled+withHeadline:6=-0.08
price#fits:times0=-0.08 price#labelled+comma=-0.08 price#in:items=-0.08 review_count#line:true:false=-0.08
review_count#is:classed=-0.08 review_count#precedes:undefined=-0.08 review_count#labelled+next=-0.08
review_count#under:false:false=-0.08 review_count#labelled+next:tight=-0.08 category#lower=-0.08
category#labelled+firstTwin=-0.08 category#labelled+line:true:true=-0.08 category#next:unknown=-0.08
category#link:name=-0.08 category#in:block=-0.08 category#in:section=-0.08 category#in:link=-0.08 category#in:has=-0.08
category#has:work=-0.08 illustrator#likeTitle:2=-0.08 servings#seen:0=-0.08 servings#texts:0=-0.08
servings#lines:false=-0.08 servings#region:own=-0.08 place/firstTwin=-0.08 place/line:true:false=-0.08
place/tag:h1=-0.08 place/fromHeadline:6=-0.08 place/follows:undefined=-0.08 place/form:part=-0.08
location#digits:0=-0.08 code/is:hinted:tier:own=-0.08 code/self=-0.08 code/digits:2=-0.08
code/is:classed:tier:name=-0.08 code/inSummary=-0.08 reference#line:true:true=-0.08 shipping#likeTitle:0=-0.08
director#is:plain=-0.08 director#is:plain:undefined=-0.08 director#opensWithLink=-0.08 director#region:own=-0.08
journal#line:true:true=-0.08 journal#twins:0=-0.08 journal#inTitle1=-0.08 employment_type#form:declared=-0.08
employment_type#key:word=-0.08 time/line:true:true=-0.08 doors#texts:0=-0.08 doors#lines:false=-0.08
country#region:own=-0.08 number/twins:1=-0.08 number/fromHeadline:2=-0.08 number/is:hinted:best0=-0.08
number/labelled+texts:0=-0.08 number/labelled+lines:false=-0.08 number/labelled+element=-0.08 number/is:labelled=-0.08
number/is:labelled:best0=-0.08 number/previous:other=-0.08 number/nextFilled:own=-0.08 number/inNamedBox:end=-0.08
number/previous:some=-0.08 number/under:false:1=-0.08 number/labelled+length:0=-0.08 number/icon:name=-0.08
rating#named:own=-0.08 rating#fromHeadline:3=-0.08 rating#after:0=-0.08 rating#before:2=-0.08 rating#tag:button=-0.08
cast#linked:0=-0.08 network#texts:0=-0.08 network#region:own=-0.08 size#digits:0=-0.08 size#texts:0=-0.08
size#lines:false=-0.08 size#element=-0.08 status#is:plain:undefined=-0.08 status#tag:a=-0.08
status#is:hinted:tier:own=-0.08 items/in:main=-0.08 items/fromHeadline:0=-0.08 items/labelled+region:own=-0.08
items/next:size:0=-0.08 items/holdsNamed:end=-0.08 items/under:false:0=-0.08 items/self:start=-0.08 items/tag:td=-0.08
items/holdsNamed:name=-0.08 items/under:true:3=-0.08 items/in:group=-0.08 items/in:wprm=-0.08
ingredients#within:li=-0.08 ingredients#named:own=-0.08 ingredients#named:name=-0.08 ingredients#lines:true=-0.08
ingredients#previous:size:4=-0.08 ingredients#tier:label=-0.08 ingredients#labelled+digits:2=-0.08
ingredients#inNamed:start=-0.08 team#region:navigation=-0.08 team#inTitle1=-0.08 engine#form:whole=-0.08
engine#slotSame:none=-0.08 sku#tier:own=-0.08 sku#labelled+after:0=-0.08 sku#linked:nth:0=-0.08
price_range#capitals=-0.08 brand#valueOn:some=-0.08 brand#linked:0=-0.08 brand#unseen:0=-0.08 brand#in:content=-0.08
stock/is:classed:best3=-0.08 features#next:other:loose=-0.08 features#repeated:0=-0.08 features#counted:2=-0.08
cuisine#labelled+next:other=-0.08 cuisine#labelled+next:other:loose=-0.08 cuisine#inNamed:akin=-0.08
passages/twins:0=-0.08 passages/labelled+length:4=-0.08 passages/labelled+texts:0=-0.08 passages/labelled+apart=-0.08
passages/next:all=-0.08 passages/withDigit:0=-0.08 passages/linked:2=-0.08 passages/labelled+next=-0.08
passages/in:category=-0.08 passages/is:labelled:tier:name=-0.08 passages/previous:label=-0.08
passages/holdsNamed:name=-0.08 passages/inNamedBox:inside=-0.08 passages/icon:inside=-0.08 passages/in:text=-0.08
passages/in:list=-0.08 passages/in:article=-0.08 passages/labelled+region:main=-0.08 passages/inContent:0=-0.08
paragraphs#slotOn:none=-0.08 paragraphs#covers:0=-0.08 paragraphs#inNamedPart:end=-0.08 paragraphs#in:layout=-0.08
paragraphs#inNamedBox:name=-0.08 paragraphs#length:10=-0.08 instructions#opensWithLink=-0.08 instructions#lower=-0.08
instructions#opensWithLabel=-0.08 instructions#hasSite=-0.08 instructions#length:7=-0.08
instructions#nextFilled:whole=-0.08 instructions#in:post=-0.08 instructions#in:auto=-0.08 instructions#item:em=-0.08
instructions#length:9=-0.08 updated#in:date=-0.08 venue#is:plain=-0.08 venue#is:plain:undefined=-0.08
artist#capitals=-0.08 image/region:navigation=-0.08 image/in:content=-0.08 image/inNamed:name=-0.08 image/in:wrap=-0.08
image/in:rounded=-0.08 image/in:images=-0.08 image#in:content=-0.08 image#in:wrap=-0.08 image#in:rounded=-0.08
image#in:images=-0.08 labelled+shown:1=-0.07 in:tab=-0.07 in:lazyload=-0.07 overLeadFilled:inside=-0.07
overLeadFilled:name=-0.07 in:medium=-0.07 inNamedPart:name=-0.07 source:meta=-0.07 meta:depth:0=-0.07 meta:nth:0=-0.07
in:icon=-0.07 in:holder=-0.07 labelled+fromHeadline:-5=-0.07 in:dropdown=-0.07 in:unstyled=-0.07 has:contact=-0.07
in:score=-0.07 in:style=-0.07 in:tile=-0.07 in:contents=-0.07 inNamedPart:start=-0.07 in:con=-0.07 in:blurb=-0.07
has:food=-0.07 in:ajax=-0.07 in:published=-0.07 has:recipe=-0.07 has:garlic=-0.07 in:ingredient=-0.07 in:wpforms=-0.07
in:validate=-0.07 overLead:end:even=-0.07 in:tight=-0.07 in:richtext=-0.07 has:finance=-0.07 title/texts:1=-0.07
title/texts:2=-0.07 title/labelled+likeTitle:3=-0.07 title/labelled+withHeadline:8=-0.07 title/tag:em=-0.07
title/inNamed:name=-0.07 title/labelled+length:1=-0.07 title/labelled+fromHeadline:7=-0.07 title/within:p=-0.07
title/has:in=-0.07 title/inNamed:own=-0.07 title/ofOther=-0.07 title/source:butLast=-0.07 title/inNamedBox:inside=-0.07
title/in:site=-0.07 title/in:link=-0.07 title/labelled+tag:p=-0.07 title/key:end:state=-0.07 title/in:popular=-0.07
title/in:style=-0.07 title/in:shrink=-0.07 title/in:regular=-0.07 title/in:weight=-0.07 title/in:nitro=-0.07
title#texts:0=-0.07 title#tag:h4=-0.07 title#withHeadline:1=-0.07 title#previous:tight=-0.07 title#shown:3=-0.07
title#after:3=-0.07 title#has:in=-0.07 title#withHeadline:2=-0.07 title#region:promotion=-0.07 title#in:site=-0.07
title#in:link=-0.07 title#in:state:title=-0.07 title#in:popular=-0.07 title#in:style=-0.07 title#in:shrink=-0.07
title#in:regular=-0.07 title#in:weight=-0.07 title#in:nitro=-0.07 term/texts:3=-0.07 term/withHeadline:1=-0.07
term/self:own=-0.07 term/labelled+likeTitle:2=-0.07 term/labelled+likeTitle:3=-0.07 term/labelled+length:3=-0.07
term/follows:/=-0.07 term/labelled+twins:4=-0.07 term/inNamedPart:word=-0.07 term/has:for=-0.07
term/is:classed:tier:label=-0.07 term/inTitle1:1=-0.07 term/in:div=-0.07 term/in:body=-0.07 term/in:navigation=-0.07
term/in:share=-0.07 term/in:white=-0.07 term/seen:2=-0.07 term/in:underline=-0.07 term/state:nth:1=-0.07
term/in:elementor=-0.07 genre#texts:0=-0.07 genre#named=-0.07 genre#linked:0=-0.07 genre#inNamed:akin=-0.07
genre#inNamedBox:end=-0.07 tags#withDigit:0=-0.07 tags#sentences:0=-0.07 tags#labels:0=-0.07 tags#repeated:0=-0.07
tags#item:a=-0.07 tags#itemLength:0=-0.07 count/shown:1=-0.07 count/is:hinted=-0.07 count/tier:akin=-0.07
count/tag:time=-0.07 count/previous:size:4=-0.07 count/lead:name=-0.07 count/is:labelled:tier:name=-0.07
count/inTitle1=-0.07 episodes#length:1=-0.07 measure/words:1=-0.07 measure/words:2=-0.07 measure/shown:3=-0.07
measure/self:start=-0.07 measure/under:false:2=-0.07 measure/fits:1=-0.07 duration#is:hinted=-0.07
prose/asHeadline=-0.07 prose/self:inside=-0.07 prose/labelled+twins:0=-0.07 prose/follows::=-0.07
prose/precedes:undefined=-0.07 prose/within:a=-0.07 prose/previous:other:even=-0.07 prose/next:inside=-0.07
prose/next:inside:tight=-0.07 prose/overHeading=-0.07 prose/holdsNamed:end=-0.07 prose/inNamedPart=-0.07
prose/previous:some=-0.07 prose/tag:em=-0.07 prose/self:name=-0.07 prose/in:medium=-0.07 prose/holdsNamed:name=-0.07
prose/in:bottom=-0.07 prose/fromHeadline:-3=-0.07 prose/inNamed:label=-0.07 prose/in:story=-0.07
description#within:li=-0.07 description#is:hinted:best0=-0.07 description#fromHeadline:6=-0.07
description#follows::=-0.07 description#precedes:undefined=-0.07 description#fromHeadline:7=-0.07
description#tag:p=-0.07 description#in:medium=-0.07 description#in:bottom=-0.07 description#icon:inside=-0.07
description#key:end=-0.07 description#icon:name=-0.07 description#in:story=-0.07 barcode/likeTitle:0=-0.07
barcode/fits:times0=-0.07 format#length:1=-0.07 format#line:false:false=-0.07 format#digits:2=-0.07
format#slotSame:some=-0.07 name/line:true:true=-0.07 name/in:width=-0.07 name/next=-0.07 name/precedes:-=-0.07
name/previous:size:-3=-0.07 name/tag:time=-0.07 name/sentences:2=-0.07 name/after:1=-0.07 name/previous:even=-0.07
name/repeated:1=-0.07 name/next:size:2=-0.07 name/in:wrap=-0.07 name/is:labelled:undefined=-0.07 name/has:author=-0.07
name/in:mobile=-0.07 name/labelled+form:labelled=-0.07 name/in:head=-0.07 name/has:von=-0.07 name/has:h=-0.07
name/in:social=-0.07 name/has:www=-0.07 name/has:human=-0.07 name/in:color=-0.07 name/has:paul=-0.07
name/within:b=-0.07 name/in:usa=-0.07 organizer#inTitle0=-0.07 organizer#tag:a=-0.07 organizer#slotOn:all=-0.07
phrase/inTitle0:0=-0.07 phrase/in:menu=-0.07 phrase/length:5=-0.07 phrase/in:hidden=-0.07 phrase/length:6=-0.07
phrase/labelled+line:false:true=-0.07 phrase/labelled+next:other=-0.07 phrase/in:widget=-0.07
phrase/labelled+texts:3=-0.07 phrase/labelled+next:loose=-0.07 phrase/previous:start:tight=-0.07
phrase/labelled+after:1=-0.07 phrase/has:us=-0.07 phrase/labelled+after:4=-0.07 phrase/in:right=-0.07
phrase/isSite=-0.07 phrase/inTitle1:2=-0.07 phrase/in:nav=-0.07 phrase/in:description=-0.07 phrase/in:links=-0.07
phrase/in:base=-0.07 phrase/in:pagination=-0.07 phrase/seen:1=-0.07 phrase/in:elementor=-0.07 producer#form:whole=-0.07
producer#texts:0=-0.07 producer#lines:false=-0.07 producer#element=-0.07 author#twins:2=-0.07 author#form:part=-0.07
author#labelled+apart=-0.07 author#labelled+likeTitle:3=-0.07 author#itemLength:1=-0.07 author#labelled+words:3=-0.07
author#counted:2=-0.07 author#echo:later=-0.07 author#icon:start=-0.07 author#in:category=-0.07
author#is:hinted:best2=-0.07 author#labelled+length:5=-0.07 author#previous:whole:even=-0.07 author#has:author=-0.07
author#in:date=-0.07 author#in:clearfix=-0.07 author#labelled+tag:b=-0.07 author#has:von=-0.07 author#has:www=-0.07
author#labelled+form:firstPart=-0.07 author#has:human=-0.07 author#has:paul=-0.07 author#labelled+next:end:tight=-0.07
author#has:solutions=-0.07 author#in:usa=-0.07 date/form:whole=-0.07 date/is:classed=-0.07
date/labelled+likeTitle:1=-0.07 date/labelled+length:2=-0.07 date/previous:size:0=-0.07 date/inNamed=-0.07
date/inNamedPart:end=-0.07 date/in:name=-0.07 date/labelled+region:undefined=-0.07 date/in:top=-0.07
date/in:align=-0.07 date/in:between=-0.07 date#twins:3=-0.07 date#tag:a=-0.07 date#valueOn:all=-0.07 date#twins:1=-0.07
date#fromHeadline:3=-0.07 date#labelled+lines:false=-0.07 date#is:labelled=-0.07 date#is:labelled:best0=-0.07
date#opensWithLabel=-0.07 date#labelled+length:2=-0.07 date#inAddress=-0.07 date#previous:other=-0.07
date#overLead=-0.07 date#overLead:all=-0.07 date#labelled+within:li=-0.07 date#in:full=-0.07 date#holdsNamed:own=-0.07
date#in:name=-0.07 date#labelled+form:labelled=-0.07 date#overLead:label=-0.07 date#in:align=-0.07
date#in:between=-0.07 date#region:comments=-0.07 date#within:em=-0.07 date#in:module=-0.07 date#in:published=-0.07
publisher#capitals=-0.07 publisher#inTitle0=-0.07 money/capitals=-0.07 money/apart=-0.07
money/labelled+lines:false=-0.07 money/is:labelled=-0.07 money/is:labelled:best0=-0.07 money/fromHeadline:8=-0.07
money/labelled+withHeadline:6=-0.07 money/withHeadline:8=-0.07 money/rivals:3=-0.07 money/labelled+comma=-0.07
money/is:classed:tier:label=-0.07 money/inNamed:start=-0.07 money/in:item=-0.07 money/besideFormer=-0.07
price#named:own=-0.07 price#labelled+form:whole=-0.07 price#is:labelled:tier:own=-0.07 price#is:hinted:best1=-0.07
price#zero=-0.07 price#tier:label=-0.07 price#in:item=-0.07 price#none=-0.07 prep_time#labelled+line:false:true=-0.07
review_count#lead:other=-0.07 review_count#inAddress=-0.07 review_count#is:classed:tier:name=-0.07
review_count#region:control=-0.07 category#tag:h4=-0.07 category#in:byline=-0.07 category#in:label=-0.07
category#inNamedBox:inside=-0.07 category#isSite=-0.07 category#in:cta=-0.07 category#in:navigation=-0.07
category#in:white=-0.07 illustrator#likeTitle:1=-0.07 illustrator#tag:li=-0.07 illustrator#length:4=-0.07
illustrator#in:text=-0.07 year#none=-0.07 servings#element=-0.07 place/twins:2=-0.07 place/line:false:true=-0.07
place/slotSame:none=-0.07 place/precedes:undefined=-0.07 place/after:2=-0.07 location#seen:0=-0.07 code/words:1=-0.07
code/firstTwin=-0.07 code/fromHeadline:1=-0.07 code/twins:1=-0.07 code/labelled+bare=-0.07 code/source:attribute=-0.07
code/attribute:depth:0=-0.07 code/key:attribute=-0.07 reference#region:own=-0.07 bathrooms#previous:other=-0.07
shipping#is:plain:best3=-0.07 director#form:whole=-0.07 director#texts:0=-0.07 director#lines:false=-0.07
director#element=-0.07 journal#isSite=-0.07 journal#form:site=-0.07 journal#source:site=-0.07
warranty#valueOn:none=-0.07 warranty#slotSame:none=-0.07 employment_type#lower=-0.07 employment_type#alsoShown:0=-0.07
time/shown:1=-0.07 doors#is:plain=-0.07 doors#is:plain:undefined=-0.07 doors#twins:0=-0.07 doors#order:0=-0.07
doors#is:plain:best3=-0.07 performer#alsoShown:1=-0.07 studio#capitals=-0.07 country#slotOn:none=-0.07
country#line:false:false=-0.07 number/inTeaser=-0.07 number/fromHeadline:3=-0.07 number/previous:unknown=-0.07
number/under:false:false=-0.07 number/after:1=-0.07 number/under:false:2=-0.07 number/attribute:nth:2=-0.07
number/form:match=-0.07 rating#next:other:loose=-0.07 rating#twins:1=-0.07 rating#previous=-0.07
rating#nextFilled=-0.07 rating#under:false:3=-0.07 rating#trail:other=-0.07 network#twins:0=-0.07
network#is:plain:best3=-0.07 opening_hours#shown:1=-0.07 opening_hours#is:plain:best3=-0.07 size#form:whole=-0.07
size#line:true:true=-0.07 certificate#form:whole=-0.07 certificate#texts:0=-0.07 certificate#lines:false=-0.07
certificate#element=-0.07 certificate#region:own=-0.07 status#is:plain:best2=-0.07 items/lines:false=-0.07
items/tag:li=-0.07 items/line:false:false=-0.07 items/asHeadline=-0.07 items/labelled+lines:false=-0.07
items/labelled+line:true:true=-0.07 items/labels:1=-0.07 items/is:labelled=-0.07 items/is:labelled:tier:own=-0.07
items/is:labelled:best0=-0.07 items/self:inside=-0.07 items/labelled+length:2=-0.07 items/twins:4=-0.07
items/fromHeadline:9=-0.07 items/named:whole=-0.07 items/labelled+withHeadline:7=-0.07 items/previous:other:loose=-0.07
items/icon:whole=-0.07 items/in:body=-0.07 items/link:whole=-0.07 items/in:table=-0.07 items/key:whole:state=-0.07
ingredients#withHeadline:9=-0.07 ingredients#firstTwin=-0.07 ingredients#length:5=-0.07 ingredients#words:4=-0.07
ingredients#previous:marked=-0.07 ingredients#term=-0.07 ingredients#self:other=-0.07 ingredients#labels:0=-0.07
ingredients#covers:0=-0.07 ingredients#holdsNamed:whole=-0.07 ingredients#words:5=-0.07 ingredients#named:label=-0.07
ingredients#inNamedBox:inside=-0.07 ingredients#in:table=-0.07 salary#sign=-0.07 engine#tag:h3=-0.07 sku#length:1=-0.07
sku#is:hinted=-0.07 sku#key:name=-0.07 translator#lines:false=-0.07 translator#element=-0.07 price_range#shown:1=-0.07
price_range#valueOn:none=-0.07 price_range#likeTitle:0=-0.07 price_range#slotSame:none=-0.07
brand#line:false:true=-0.07 brand#self:own=-0.07 brand#previous:end=-0.07 brand#digits:1=-0.07 brand#seen:3=-0.07
brand#under:false:true=-0.07 brand#fromHeadline:-6=-0.07 brand#labelled+twins:3=-0.07 brand#region:dialog=-0.07
stock/likeTitle:0=-0.07 stock/linked:nth:0=-0.07 features#form:whole=-0.07 features#previous:other:tight=-0.07
features#sentences:0=-0.07 features#withHeadline:7=-0.07 cuisine#labelled+apart=-0.07 phone#order:0=-0.07
passages/within:li=-0.07 passages/slotOn:some=-0.07 passages/slotSame:all=-0.07 passages/likeTitle:3=-0.07
passages/fromHeadline:0=-0.07 passages/withHeadline:1=-0.07 passages/twins:1=-0.07
passages/labelled+withHeadline:9=-0.07 passages/labelled+twins:1=-0.07 passages/previous:other=-0.07
passages/labelled+withHeadline:8=-0.07 passages/labelled+lower=-0.07 passages/self:start=-0.07
passages/labelled+next:all=-0.07 passages/in:left=-0.07 passages/words:5=-0.07 passages/in:wrap=-0.07
passages/in:item=-0.07 passages/in:grow=-0.07 passages/inContent:2=-0.07 passages/in:recipes=-0.07
paragraphs#named:end=-0.07 paragraphs#labels:0=-0.07 paragraphs#inNamed:own=-0.07 paragraphs#ofContent:2=-0.07
instructions#capitals=-0.07 instructions#likeTitle:3=-0.07 instructions#named:own=-0.07 instructions#twins:1=-0.07
instructions#labelled+length:4=-0.07 instructions#itemLength:2=-0.07 instructions#itemLength:1=-0.07
instructions#next:even=-0.07 instructions#in:left=-0.07 instructions#next:label=-0.07 instructions#in:recipes=-0.07
updated#is:classed:best0=-0.07 venue#capitals=-0.07 image/inNamed:end=-0.07 image/inNamedBox:end=-0.07
image/withHeadline:2=-0.07 image/in:inline=-0.07 image/inNamed:inside=-0.07 image/in:icon=-0.07
image#is:hinted:tier:own=-0.07 image#inNamedBox=-0.07 image#in:inline=-0.07 image#in:icon=-0.07
image#is:classed:best2=-0.07 image#width:0=-0.07 image#file:png=-0.07 region:own=-0.06 has:to=-0.06 has:about=-0.06
has:life=-0.06 fromHeadline:-2=-0.06 inNamed:end=-0.06 has:free=-0.06 has:s=-0.06 precedes:for=-0.06 has:review=-0.06
has:a=-0.06 in:comments=-0.06 overLead:start=-0.06 has:author=-0.06 in:tooltip=-0.06 in:footer=-0.06
in:description=-0.06 in:msg=-0.06 in:extra=-0.06 in:buttons=-0.06 in:loading=-0.06 labelled+tag:button=-0.06
has:von=-0.06 in:border=-0.06 in:between=-0.06 in:swiper=-0.06 in:state:title=-0.06 in:star=-0.06 in:popular=-0.06
in:reset=-0.06 has:human=-0.06 in:story=-0.06 has:paul=-0.06 has:pc=-0.06 has:features=-0.06 has:work=-0.06
has:university=-0.06 in:serif=-0.06 in:sans=-0.06 has:how=-0.06 in:promo=-0.06 in:even=-0.06 in:rounded=-0.06
has:solutions=-0.06 has:safety=-0.06 has:catering=-0.06 has:financial=-0.06 has:plant=-0.06 in:narrow=-0.06
in:feast=-0.06 title/in:main=-0.06 title/slotSame:none=-0.06 title/fromHeadline:3=-0.06 title/previous=-0.06
title/labels:1=-0.06 title/is:labelled:tier:own=-0.06 title/labelled+likeTitle:2=-0.06 title/previous:other:tight=-0.06
title/form:declared=-0.06 title/has:review=-0.06 title/in:left=-0.06 title/previous:label=-0.06 title/in:status=-0.06
title/key:label=-0.06 title/tag:h5=-0.06 title/withHeadline:3=-0.06 title/is:classed:best3=-0.06 title/in:parent=-0.06
title/in:min=-0.06 title/in:breadcrumbs=-0.06 title/has:air=-0.06 title/in:publish=-0.06 title/in:background=-0.06
title/in:canvas=-0.06 title#region:navigation=-0.06 title#element=-0.06 title#opensWithLink=-0.06
title#valueOn:none=-0.06 title#previous:unknown=-0.06 title#labelled+line:false:true=-0.06 title#source:attribute=-0.06
title#attribute:depth:0=-0.06 title#key:attribute=-0.06 title#has:review=-0.06 title#in:left=-0.06 title#within:p=-0.06
title#key:end:attribute=-0.06 title#in:status=-0.06 title#labelled+tag:label=-0.06 title#withHeadline:3=-0.06
title#in:parent=-0.06 title#in:min=-0.06 title#state:depth:0=-0.06 title#in:breadcrumbs=-0.06 title#has:air=-0.06
title#in:publish=-0.06 title#in:background=-0.06 title#in:canvas=-0.06 term/length:6=-0.06 term/previous:marked=-0.06
term/labelled+fromHeadline:6=-0.06 term/tag:small=-0.06 term/form:firstPart=-0.06 term/texts:4=-0.06
term/length:0=-0.06 term/self:start=-0.06 term/key:whole:attribute=-0.06 term/within:td=-0.06 term/againstLinked=-0.06
term/in:medium=-0.06 term/holdsNamed:name=-0.06 term/in:button=-0.06 term/in:footer=-0.06 term/in:active=-0.06
term/has:fitness=-0.06 term/in:profile=-0.06 term/within:ol=-0.06 term/in:user=-0.06 term/state:nth:2=-0.06
term/in:terms=-0.06 genre#firstTwin=-0.06 genre#line:true:false=-0.06 genre#tag:a=-0.06 genre#twins:1=-0.06
genre#region:aside=-0.06 genre#lines:true=-0.06 tags#labelled+form:whole=-0.06 tags#labelled+next:other=-0.06
tags#link=-0.06 tags#link:name=-0.06 count/words:1=-0.06 count/twins:0=-0.06 count/in:hidden=-0.06
count/is:labelled:tier:own=-0.06 count/digits:3=-0.06 count/inNamed:end=-0.06 count/key:whole:attribute=-0.06
count/echo:later=-0.06 count/trail:other=-0.06 count/labelled+after:2=-0.06 count/precedes:,=-0.06
count/labelled+next:unknown=-0.06 count/previous:label=-0.06 count/in:block=-0.06 count/within:h2=-0.06
count/in:title=-0.06 count/withHeadline:5=-0.06 count/inNamed:inside=-0.06 count/in:center=-0.06
count/inNamed:start=-0.06 count/echo:attribute=-0.06 count/labelled+within:p=-0.06 count/in:header=-0.06
count/tag:button=-0.06 count/in:post=-0.06 count/in:single=-0.06 count/in:product=-0.06 episodes#before:0=-0.06
measure/firstTwin=-0.06 measure/is:hinted:tier:own=-0.06 measure/inAddress=-0.06 measure/previous:some=-0.06
measure/labelled+fromHeadline:5=-0.06 measure/sign=-0.06 measure/fits:2=-0.06 duration#form:whole=-0.06
prose/likeTitle:3=-0.06 prose/labelled+firstTwin=-0.06 prose/fromHeadline:8=-0.06 prose/before:2=-0.06
prose/previous:whole=-0.06 prose/labelled+lines:true=-0.06 prose/inNamedPart:end=-0.06 prose/fromHeadline:-5=-0.06
prose/in:category=-0.06 prose/previous:start=-0.06 prose/previous:start:tight=-0.06 prose/inNamedBox:start=-0.06
prose/fromHeadline:-4=-0.06 prose/in:inline=-0.06 prose/in:inner=-0.06 prose/inTitle1:3=-0.06
prose/echo:attribute=-0.06 prose/tag:h5=-0.06 prose/tag:ol=-0.06 prose/in:headline=-0.06 description#digits:0=-0.06
description#self=-0.06 description#digits:2=-0.06 description#previous:unknown=-0.06 description#labelled+twins:0=-0.06
description#next:unknown=-0.06 description#previous:other:tight=-0.06 description#fromHeadline:-2=-0.06
description#under:false:1=-0.06 description#in:category=-0.06 description#is:plain:best2=-0.06
description#self:name=-0.06 description#holdsNamed:name=-0.06 description#in:inline=-0.06 description#in:inner=-0.06
description#key:end:meta=-0.06 description#in:headline=-0.06 format#apart=-0.06 format#slotOn:none=-0.06
format#likeTitle:3=-0.06 format#tier:own=-0.06 format#likeTitle:2=-0.06 format#digits:1=-0.06 name/has:and=-0.06
name/comma=-0.06 name/next:other:loose=-0.06 name/in:box=-0.06 name/in:main=-0.06 name/next:loose=-0.06
name/previous:size:1=-0.06 name/labelled+shown:1=-0.06 name/labelled+digits:1=-0.06 name/after:0=-0.06
name/precedes:undefined=-0.06 name/after:2=-0.06 name/has:all=-0.06 name/named:akin=-0.06 name/next:whole:loose=-0.06
name/is:hinted:tier:akin=-0.06 name/previous:end:even=-0.06 name/previous:size:-4=-0.06 name/has:g=-0.06
name/previousFilled=-0.06 name/next:start:tight=-0.06 name/labelled+length:5=-0.06 name/labelled+next:name=-0.06
name/labelled+next:tight=-0.06 name/has:internet=-0.06 name/next:size:3=-0.06 name/has:top=-0.06 name/in:margin=-0.06
name/has:de=-0.06 name/region:promotion=-0.06 name/in:price=-0.06 name/labelled+withHeadline:1=-0.06
name/in:header=-0.06 name/in:padding=-0.06 name/labelled+withHeadline:3=-0.06 name/labelled+withHeadline:2=-0.06
name/in:secondary=-0.06 name/in:share=-0.06 name/in:panel=-0.06 name/has:daniel=-0.06 name/has:p=-0.06
name/state:depth:2=-0.06 name/in:and=-0.06 name/in:2xl=-0.06 name/in:space=-0.06 name/has:mark=-0.06
name/has:recipe=-0.06 name/within:address=-0.06 phrase/inHeadline=-0.06 phrase/fromHeadline:-7=-0.06
phrase/next:loose=-0.06 phrase/next:end:loose=-0.06 phrase/labelled+words:2=-0.06 phrase/labelled+fromHeadline:3=-0.06
phrase/labelled+element=-0.06 phrase/labels:1=-0.06 phrase/previous:unknown=-0.06
phrase/labelled+next:other:loose=-0.06 phrase/previous:other:even=-0.06 phrase/next:tight=-0.06
phrase/link:inside=-0.06 phrase/labels:2=-0.06 phrase/inNamedBox:end=-0.06 phrase/words:5=-0.06
phrase/previous:size:3=-0.06 phrase/labelled+next:size:0=-0.06 phrase/named:inside=-0.06 phrase/inTitle1:3=-0.06
phrase/in:group=-0.06 phrase/in:clearfix=-0.06 phrase/in:details=-0.06 phrase/in:underline=-0.06 phrase/in:credit=-0.06
phrase/within:button=-0.06 phrase/in:widgettitle=-0.06 producer#inTitle0=-0.06 producer#twins:0=-0.06
author#divided=-0.06 author#slotSame:none=-0.06 author#twins:1=-0.06 author#fromHeadline:3=-0.06 author#shown:3=-0.06
author#next:start=-0.06 author#has:of=-0.06 author#covers:all=-0.06 author#sentences:1=-0.06
author#previous:size:-1=-0.06 author#next:other:even=-0.06 author#key:name=-0.06 author#labelled+fromHeadline:7=-0.06
author#labelled+after:0=-0.06 author#has:internet=-0.06 author#againstLinked=-0.06 author#under:true:3=-0.06
author#key:end:meta=-0.06 author#region:control=-0.06 author#in:container=-0.06 author#in:padding=-0.06
author#in:post=-0.06 author#in:social=-0.06 author#has:p=-0.06 author#has:mark=-0.06 date/length:5=-0.06
date/previous:end:tight=-0.06 date/inAddress=-0.06 date/labelled+shown:2=-0.06 date/under:false:4=-0.06
date/source:attribute=-0.06 date/attribute:depth:0=-0.06 date/key:whole=-0.06 date/is:hinted:best1=-0.06
date/order:2=-0.06 date/previous:whole:even=-0.06 date/in:center=-0.06 date/icon:inside=-0.06 date/icon:label=-0.06
date/labelled+within:p=-0.06 date/in:padding=-0.06 date/in:link=-0.06 date/key:whole:meta=-0.06 date/in:component=-0.06
date/key:word=-0.06 date/in:white=-0.06 date/in:meta:date=-0.06 date/in:relative=-0.06 date/within:time=-0.06
date/in:tight=-0.06 date#length:1=-0.06 date#inTitle0:0=-0.06 date#region:navigation=-0.06 date#line:true:false=-0.06
date#length:4=-0.06 date#opensTitle0=-0.06 date#asHeadline=-0.06 date#labelled+texts:0=-0.06 date#fromHeadline:9=-0.06
date#before:3=-0.06 date#inNamedPart=-0.06 date#is:plain:best3=-0.06 date#in:inner=-0.06 date#inNamed:label=-0.06
date#in:center=-0.06 date#in:padding=-0.06 date#in:component=-0.06 date#key:end:linked=-0.06 date#source:state=-0.06
date#key:state=-0.06 date#in:meta:date=-0.06 date#in:tight=-0.06 publisher#tag:a=-0.06 publisher#under:false:true=-0.06
money/shown:2=-0.06 money/is:hinted=-0.06 money/tag:strong=-0.06 money/next:whole=-0.06 money/inNamed=-0.06
money/in:content=-0.06 money/inNamedBox:own=-0.06 money/labelled+fromHeadline:5=-0.06 money/alsoShown:2=-0.06
money/in:price=-0.06 money/in:container=-0.06 money/is:classed:best3=-0.06 money/source:state=-0.06
money/key:state=-0.06 price#line:false:false=-0.06 price#twins:1=-0.06 price#labelled+region:own=-0.06
price#previous:marked=-0.06 price#previous:unknown=-0.06 price#fromHeadline:8=-0.06 price#withHeadline:8=-0.06
price#in:content=-0.06 price#farBelowNeighbour=-0.06 prep_time#labelled+twins:0=-0.06 prep_time#alsoShown:0=-0.06
prep_time#form:declared=-0.06 prep_time#fits:0=-0.06 experience#shown:1=-0.06 experience#likeTitle:0=-0.06
review_count#inTitle0=-0.06 review_count#inTitle0:0=-0.06 review_count#apart=-0.06 review_count#named:end=-0.06
review_count#labelled+next:whole=-0.06 review_count#labelled+next:whole:tight=-0.06 category#texts:1=-0.06
category#is:labelled=-0.06 category#is:labelled:best0=-0.06 category#digits:3=-0.06 category#seen:3=-0.06
category#withHeadline:8=-0.06 category#under:false:3=-0.06 category#has:for=-0.06 category#region:dialog=-0.06
category#key:end:meta=-0.06 category#in:active=-0.06 category#region:promotion=-0.06 category#tag:button=-0.06
category#in:share=-0.06 category#in:terms=-0.06 illustrator#lower=-0.06 illustrator#opensTitle0=-0.06
illustrator#term=-0.06 illustrator#self:other=-0.06 illustrator#tag:h3=-0.06 illustrator#inTitle0:1=-0.06
illustrator#tag:h2=-0.06 illustrator#within:p=-0.06 illustrator#opensTitle1=-0.06 year/apart=-0.06
year/form:match=-0.06 servings#form:whole=-0.06 place/inTitle0=-0.06 place/lines:false=-0.06 place/valueOn:none=-0.06
place/length:2=-0.06 place/twins:1=-0.06 place/slotSame:some=-0.06 place/tag:b=-0.06 place/labelled+words:1=-0.06
place/fromHeadline:5=-0.06 place/under:false:true=-0.06 place/after:3=-0.06 place/opensTitle1=-0.06
location#words:1=-0.06 location#bare=-0.06 location#form:part=-0.06 code/twins:2=-0.06 code/is:hinted:best0=-0.06
code/digits:1=-0.06 code/digits:3=-0.06 code/labelled+next:all=-0.06 code/attribute:nth:0=-0.06
code/key:whole:attribute=-0.06 code/next:other:even=-0.06 code/inNamed:own=-0.06 code/region:dialog=-0.06
reference#is:plain=-0.06 reference#is:plain:undefined=-0.06 shipping#words:1=-0.06 shipping#capitals=-0.06
shipping#words:2=-0.06 director#words:1=-0.06 director#seen:0=-0.06 director#slotSame:none=-0.06
director#is:plain:best3=-0.06 area#slotOn:all=-0.06 area#slotSame:none=-0.06 journal#asHeadline=-0.06
journal#opensTitle1=-0.06 warranty#capitals=-0.06 doors#line:true:true=-0.06 doors#element=-0.06
performer#line:false:false=-0.06 performer#slotOn:all=-0.06 studio#inTitle0=-0.06 country#tag:a=-0.06
country#line:false:true=-0.06 country#inSummary=-0.06 number/is:labelled:tier:own=-0.06 number/tier:name=-0.06
number/within:p=-0.06 number/in:text=-0.06 rating#tag:a=-0.06 rating#is:hinted:best0=-0.06 rating#under:false:4=-0.06
rating#tag:p=-0.06 rating#in:text=-0.06 cast#unseen:0=-0.06 network#line:true:true=-0.06 size#capitals=-0.06
size#seen:0=-0.06 size#is:hinted=-0.06 size#is:hinted:best2=-0.06 certificate#line:true:true=-0.06
certificate#is:plain=-0.06 certificate#is:plain:undefined=-0.06 certificate#follows:undefined=-0.06
certificate#precedes:for=-0.06 items/shown:2=-0.06 items/texts:1=-0.06 items/labelled+fromHeadline:4=-0.06
items/fromHeadline:5=-0.06 items/texts:4=-0.06 items/previous:size:2=-0.06 items/labelled+fromHeadline:5=-0.06
items/holdsNamed:own=-0.06 items/inNamedBox:label=-0.06 items/state:nth:0=-0.06 items/in:contents=-0.06
items/has:cheese=-0.06 ingredients#comma=-0.06 ingredients#opensTitle0=-0.06 ingredients#tier:own=-0.06
ingredients#labelled+length:2=-0.06 ingredients#labelled+fromHeadline:4=-0.06 ingredients#fromHeadline:8=-0.06
ingredients#next:size:0=-0.06 ingredients#holdsNamed:end=-0.06 ingredients#itemLength:0=-0.06
ingredients#self:start=-0.06 ingredients#labelled+withHeadline:7=-0.06 ingredients#is:hinted:tier:label=-0.06
ingredients#item:h2=-0.06 ingredients#holdsNamed:name=-0.06 ingredients#under:true:3=-0.06 ingredients#in:group=-0.06
ingredients#in:single=-0.06 ingredients#in:contents=-0.06 ingredients#in:wprm=-0.06 ingredients#has:cheese=-0.06
salary#words:1=-0.06 team#seen:0=-0.06 team#tag:a=-0.06 team#fromHeadline:1=-0.06 team#inAddress=-0.06
team#isSite=-0.06 sku#labelled+withHeadline:7=-0.06 dimensions#seen:0=-0.06 color#digits:0=-0.06 color#seen:0=-0.06
color#texts:0=-0.06 color#lines:false=-0.06 color#element=-0.06 color#region:own=-0.06 translator#form:whole=-0.06
translator#inTitle0=-0.06 translator#seen:0=-0.06 translator#texts:0=-0.06 translator#region:own=-0.06
translator#twins:0=-0.06 brand#shown:2=-0.06 brand#length:3=-0.06 brand#previous=-0.06 brand#fromHeadline:4=-0.06
brand#previous:other:tight=-0.06 brand#previous:control=-0.06 brand#withDigit:0=-0.06 brand#fromHeadline:-5=-0.06
brand#tag:td=-0.06 brand#in:block=-0.06 brand#in:item=-0.06 brand#in:brand=-0.06 stock/line:false:true=-0.06
stock/colon=-0.06 stock/self:inside=-0.06 fuel_economy#fits:3=-0.06 version#words:1=-0.06 version#fits:3=-0.06
height#none=-0.06 features#digits:0=-0.06 features#seen:0=-0.06 features#line:true:true=-0.06
features#withHeadline:6=-0.06 features#endsInLabel=-0.06 features#in:content=-0.06 speed#none=-0.06
cuisine#is:labelled:tier:akin=-0.06 postal_code#is:plain:best3=-0.06 passages/likeTitle:1=-0.06 passages/in:box=-0.06
passages/valueOn:all=-0.06 passages/fromHeadline:7=-0.06 passages/is:classed:tier:name=-0.06
passages/labelled+twins:2=-0.06 passages/previous:inside=-0.06 passages/linked:1=-0.06 passages/withDigit:1=-0.06
passages/under:false:4=-0.06 passages/inNamed:whole=-0.06 passages/labelled+within:li=-0.06 passages/under:true:3=-0.06
passages/item:figcaption=-0.06 paragraphs#fromHeadline:7=-0.06 paragraphs#hasSite=-0.06 paragraphs#item:a=-0.06
paragraphs#inNamedBox:whole=-0.06 paragraphs#region:undefined=-0.06 paragraphs#in:list=-0.06
instructions#next:size:4=-0.06 instructions#labelled+texts:0=-0.06 instructions#next:start=-0.06
instructions#labelled+apart=-0.06 instructions#repeated:0=-0.06 instructions#itemLength:3=-0.06
instructions#covers:0=-0.06 instructions#labelled+next=-0.06 instructions#icon=-0.06
instructions#is:labelled:tier:name=-0.06 instructions#within:p=-0.06 instructions#under:true:3=-0.06
instructions#inNamedBox:inside=-0.06 instructions#icon:inside=-0.06 instructions#in:container=-0.06
instructions#labelled+region:main=-0.06 instructions#item:button=-0.06 updated#in:post=-0.06 venue#seen:0=-0.06
venue#lines:false=-0.06 venue#element=-0.06 venue#region:own=-0.06 artist#inTitle0=-0.06 artist#isSite=-0.06
artist#form:site=-0.06 artist#source:site=-0.06 image/in:layout=-0.06 image/in:column=-0.06
image/region:undefined=-0.06 image#region:navigation=-0.06 image#in:layout=-0.06 image#in:column=-0.06
image#inNamed:name=-0.06 image#withHeadline:2=-0.06 image#fromHeadline:-3=-0.06 in:hidden=-0.05 is:labelled=-0.05
precedes:in=-0.05 overLead:end=-0.05 overLead:size:0=-0.05 has:articles=-0.05 in:layout=-0.05 has:adventure=-0.05
has:with=-0.05 precedes:,=-0.05 overLead:start:loose=-0.05 precedes:.=-0.05 has:in=-0.05 overLead:size:4=-0.05
in:float=-0.05 in:small=-0.05 in:inline=-0.05 in:inner=-0.05 in:header=-0.05 in:area=-0.05 in:select=-0.05
in:component=-0.05 in:action=-0.05 in:store=-0.05 follows:–=-0.05 has:h=-0.05 has:article=-0.05 in:nowrap=-0.05
in:min=-0.05 in:count=-0.05 in:average=-0.05 in:pagination=-0.05 in:masthead=-0.05 in:avatar=-0.05 has:mac=-0.05
has:inc=-0.05 labelled+next:start:tight=-0.05 in:source=-0.05 has:specs=-0.05 in:green=-0.05 overLead:some=-0.05
has:team=-0.05 has:tips=-0.05 in:signup=-0.05 has:monday=-0.05 in:children=-0.05 has:kitchen=-0.05 has:soup=-0.05
in:chicken=-0.05 has:fryer=-0.05 in:dinner=-0.05 in:aligncenter=-0.05 in:blog=-0.05 in:whitespace=-0.05
in:fieldset=-0.05 in:canvas=-0.05 labelled+tag:h5=-0.05 title/valueOn:some=-0.05 title/in:type=-0.05 title/self=-0.05
title/labelled+shown:1=-0.05 title/labelled+next:other=-0.05 title/in:overflow=-0.05 title/has:new=-0.05
title/region:aside=-0.05 title/withHeadline:6=-0.05 title/in:widget=-0.05 title/precedes:/=-0.05 title/self:whole=-0.05
title/key:akin=-0.05 title/in:column=-0.05 title/is:hinted:best2=-0.05 title/is:labelled:tier:label=-0.05
title/fromHeadline:-3=-0.05 title/inTitle1:2=-0.05 title/in:padding=-0.05 title/goesOn=-0.05 title/in:items=-0.05
title/in:banner=-0.05 title/in:nowrap=-0.05 title/in:blue=-0.05 title/has:best=-0.05 title/in:author=-0.05
title/has:tech=-0.05 title/in:position=-0.05 title/in:con=-0.05 title/has:book=-0.05 title/in:subhead=-0.05
title/in:whitespace=-0.05 title#shown:2=-0.05 title#length:3=-0.05 title#named=-0.05 title#in:type=-0.05
title#precedes:undefined=-0.05 title#in:overflow=-0.05 title#has:new=-0.05 title#in:widget=-0.05 title#inNamed=-0.05
title#labelled+bare=-0.05 title#previous:whole:tight=-0.05 title#precedes:/=-0.05 title#tag:em=-0.05
title#attribute:nth:0=-0.05 title#key=-0.05 title#in:column=-0.05 title#inNamed:name=-0.05 title#inNamed:own=-0.05
title#ofOther=-0.05 title#source:butLast=-0.05 title#inNamedBox:inside=-0.05 title#key:end:meta=-0.05
title#in:padding=-0.05 title#in:items=-0.05 title#tag:h5=-0.05 title#labelled+tag:p=-0.05 title#is:classed:best3=-0.05
title#in:banner=-0.05 title#in:nowrap=-0.05 title#key:end:state=-0.05 title#in:blue=-0.05 title#has:best=-0.05
title#in:author=-0.05 title#has:tech=-0.05 title#in:position=-0.05 title#in:con=-0.05 title#has:book=-0.05
title#in:subhead=-0.05 title#in:whitespace=-0.05 term/in:width=-0.05 term/has:more=-0.05 term/slotOn:all=-0.05
term/next=-0.05 term/previous:size:1=-0.05 term/is:hinted:undefined=-0.05 term/follows:undefined=-0.05
term/inTitle0:1=-0.05 term/afterNumber=-0.05 term/labelled+shown:2=-0.05 term/labelled+withHeadline:8=-0.05
term/before:2=-0.05 term/linked:0=-0.05 term/under:false:0=-0.05 term/items:3=-0.05 term/under:false:3=-0.05
term/labelled+words:3=-0.05 term/previous:size:-2=-0.05 term/fromHeadline:-5=-0.05 term/under:true:true=-0.05
term/tag:em=-0.05 term/has:articles=-0.05 term/items:4=-0.05 term/in:column=-0.05 term/in:grid=-0.05
term/in:wrapper=-0.05 term/tier:label=-0.05 term/is:hinted:tier:label=-0.05 term/within:h2=-0.05 term/in:small=-0.05
term/in:meta:og=-0.05 term/in:item=-0.05 term/key:label=-0.05 term/in:holder=-0.05 term/in:details=-0.05
term/tag:dd=-0.05 term/in:hero=-0.05 term/in:entry=-0.05 term/in:meta:type=-0.05 term/has:contact=-0.05
term/in:badge=-0.05 term/in:standard=-0.05 term/in:eyebrow=-0.05 term/in:state:type=-0.05 term/has:careers=-0.05
term/has:food=-0.05 term/has:daily=-0.05 genre#region:own=-0.05 genre#valueOn:all=-0.05 genre#itemLength:3=-0.05
genre#holdsNamed=-0.05 genre#holdsNamed:akin=-0.05 genre#holdsNamed:end=-0.05 genre#previous:size:2=-0.05
genre#covers:4=-0.05 genre#labelled+twins:3=-0.05 genre#has:adventure=-0.05 genre#inSummary=-0.05 genre#none=-0.05
tags#digits:0=-0.05 tags#is:classed=-0.05 tags#is:classed:best0=-0.05 tags#labelled+twins:1=-0.05
tags#previous:size:1=-0.05 tags#labelled+next:other:loose=-0.05 tags#named:name=-0.05 tags#labelled+capitals=-0.05
tags#items:1=-0.05 tags#inNamedPart=-0.05 tags#inNamedPart:name=-0.05 count/fromHeadline:-1=-0.05 count/named:end=-0.05
count/twins:4=-0.05 count/tag:small=-0.05 count/within:h3=-0.05 count/next:other:tight=-0.05
count/labelled+withHeadline:8=-0.05 count/trail:end=-0.05 count/key:whole=-0.05 count/next:other:even=-0.05
count/previousFilled=-0.05 count/inNamedBox:own=-0.05 count/region:promotion=-0.05 count/in:item=-0.05
count/in:date=-0.05 count/in:recipe=-0.05 episodes#after:1=-0.05 measure/tag:li=-0.05 measure/self:own=-0.05
measure/digits:2=-0.05 measure/named:whole=-0.05 measure/labels:2=-0.05 measure/form:match=-0.05
measure/holdsNamed:own=-0.05 measure/inNamed:label=-0.05 prose/in:rating=-0.05 prose/likeTitle:2=-0.05
prose/region:related=-0.05 prose/inTeaser=-0.05 prose/labelled+form:whole=-0.05 prose/is:labelled=-0.05
prose/is:labelled:best0=-0.05 prose/before:1=-0.05 prose/region:aside=-0.05 prose/previous:whole:tight=-0.05
prose/fromHeadline:-6=-0.05 prose/echo:later=-0.05 prose/holdsNamed:own=-0.05 prose/named:inside=-0.05
prose/inNamedPart:name=-0.05 prose/is:plain:tier:name=-0.05 prose/region:undefined=-0.05 prose/in:text=-0.05
prose/inTitle1:2=-0.05 prose/in:link=-0.05 prose/in:meta:description=-0.05 prose/in:last=-0.05
prose/region:comments=-0.05 prose/in:gap=-0.05 description#asHeadline=-0.05 description#in:rating=-0.05
description#self:inside=-0.05 description#within:a=-0.05 description#previous:other:even=-0.05
description#fromHeadline:8=-0.05 description#next:inside=-0.05 description#before:2=-0.05 description#overHeading=-0.05
description#holdsNamed:end=-0.05 description#labelled+lines:true=-0.05 description#inNamedPart=-0.05
description#fromHeadline:-5=-0.05 description#tag:em=-0.05 description#previous:start=-0.05
description#previous:start:tight=-0.05 description#fromHeadline:-3=-0.05 description#inNamed:label=-0.05
description#inTitle1:3=-0.05 description#in:text=-0.05 description#in:link=-0.05 description#in:meta:description=-0.05
description#tag:ol=-0.05 description#in:last=-0.05 description#in:gap=-0.05 barcode/valueOn:none=-0.05
barcode/is:hinted=-0.05 barcode/self=-0.05 format#inHeadline=-0.05 format#slotSame:all=-0.05
format#fromHeadline:1=-0.05 format#twins:1=-0.05 format#within:p=-0.05 format#inTitle1=-0.05 name/fromHeadline:-7=-0.05
name/region:own=-0.05 name/has:more=-0.05 name/next:own=-0.05 name/next:size:4=-0.05 name/in:type=-0.05
name/self:own=-0.05 name/has:gear=-0.05 name/holdsNamed:end=-0.05 name/labelled+bare=-0.05
name/labelled+next:control=-0.05 name/fromHeadline:-5=-0.05 name/in:layout=-0.05 name/has:director=-0.05
name/in:wrapper=-0.05 name/repeated:2=-0.05 name/key:name=-0.05 name/lead=-0.05 name/fromHeadline:-4=-0.05
name/previous:size:3=-0.05 name/has:editor=-0.05 name/labelled+after:4=-0.05 name/linked:depth:1=-0.05
name/inNamedBox:inside=-0.05 name/has:max=-0.05 name/in:cta=-0.05 name/in:bar=-0.05 name/in:tag=-0.05
name/in:summary=-0.05 name/within:ol=-0.05 name/in:post=-0.05 name/labelled+tag:button=-0.05 name/has:facebook=-0.05
name/in:element=-0.05 name/in:first=-0.05 name/in:between=-0.05 name/has:buy=-0.05 name/has:share=-0.05
name/in:none=-0.05 name/has:table=-0.05 name/in:reference=-0.05 name/in:relative=-0.05 name/in:sans=-0.05
name/in:cursor=-0.05 name/has:food=-0.05 name/state:depth:3=-0.05 name/has:tax=-0.05 name/has:bread=-0.05
name/in:tablet=-0.05 organizer#words:1=-0.05 organizer#texts:0=-0.05 organizer#lower=-0.05 phrase/fromHeadline:0=-0.05
phrase/is:classed:best0=-0.05 phrase/in:hide=-0.05 phrase/form:firstPart=-0.05 phrase/alsoShown:1=-0.05
phrase/before:3=-0.05 phrase/fromHeadline:4=-0.05 phrase/under:false:1=-0.05 phrase/has:s=-0.05
phrase/source:attribute=-0.05 phrase/attribute:depth:0=-0.05 phrase/has:a=-0.05 phrase/before:4=-0.05
phrase/previous:whole:even=-0.05 phrase/labelled+next:tight=-0.05 phrase/next:end:tight=-0.05 phrase/has:top=-0.05
phrase/inNamed:inside=-0.05 phrase/in:center=-0.05 phrase/in:form=-0.05 phrase/inNamed:start=-0.05 phrase/tag:h6=-0.05
phrase/linked:nth:2=-0.05 phrase/in:status=-0.05 phrase/in:date=-0.05 phrase/in:holder=-0.05 phrase/in:sidebar=-0.05
phrase/in:banner=-0.05 phrase/in:last=-0.05 phrase/in:justify=-0.05 phrase/has:what=-0.05 phrase/in:comp=-0.05
phrase/labelled+tag:em=-0.05 phrase/in:even=-0.05 phrase/in:duration=-0.05 phrase/in:out=-0.05
phrase/in:background=-0.05 phrase/in:recipes=-0.05 phrase/in:300=-0.05 phrase/has:stay=-0.05
phrase/linked:depth:2=-0.05 producer#words:1=-0.05 producer#line:true:true=-0.05 producer#region:own=-0.05
producer#slotOn:all=-0.05 producer#isSite=-0.05 producer#form:site=-0.05 producer#source:site=-0.05
author#lines:false=-0.05 author#has:and=-0.05 author#in:box=-0.05 author#in:width=-0.05 author#texts:2=-0.05
author#has:to=-0.05 author#labelled+words:2=-0.05 author#tag:small=-0.05 author#tag:h3=-0.05 author#precedes:-=-0.05
author#link:inside=-0.05 author#has:gear=-0.05 author#labels:0=-0.05 author#linked:2=-0.05 author#tier:akin=-0.05
author#overHeading=-0.05 author#previous:size:-2=-0.05 author#tag:time=-0.05 author#form:opening=-0.05
author#sentences:2=-0.05 author#tag:em=-0.05 author#in:layout=-0.05 author#holdsNamed:whole=-0.05
author#labelled+next:unknown=-0.05 author#labelled+region:navigation=-0.05 author#is:plain:best3=-0.05
author#has:editor=-0.05 author#within:h2=-0.05 author#in:template=-0.05 author#has:top=-0.05
author#previous:other:loose=-0.05 author#linked:depth:1=-0.05 author#in:right=-0.05 author#holdsNamed:inside=-0.05
author#has:de=-0.05 author#in:btn=-0.05 author#in:footer=-0.05 author#previous:whole:loose=-0.05
author#tag:button=-0.05 author#labelled+region:footer=-0.05 author#in:secondary=-0.05 author#in:single=-0.05
author#in:head=-0.05 author#state:nth:0=-0.05 author#key:end:state=-0.05 author#region:comments=-0.05
author#in:and=-0.05 author#in:sans=-0.05 author#has:tax=-0.05 author#has:bread=-0.05 author#in:tablet=-0.05
date/words:1=-0.05 date/twins:3=-0.05 date/shown:1=-0.05 date/slotOn:some=-0.05 date/lead:other=-0.05
date/lead:other:first=-0.05 date/inTitle0:1=-0.05 date/nextFilled=-0.05 date/icon=-0.05 date/lead:whole=-0.05
date/lead:whole:first=-0.05 date/tier:label=-0.05 date/in:full=-0.05 date/labelled+tag:td=-0.05 date/in:title=-0.05
date/in:default=-0.05 date/inNamedPart:inside=-0.05 date/region:undefined=-0.05 date/in:col=-0.05 date/in:group=-0.05
date/inNamed:start=-0.05 date/in:post=-0.05 date/state:nth:0=-0.05 date/in:spacing=-0.05 date/within:h1=-0.05
date/key:start:state=-0.05 date/in:modified=-0.05 date/in:linked:created=-0.05 date#shown:1=-0.05 date#lead:other=-0.05
date#lead:other:first=-0.05 date#fromHeadline:7=-0.05 date#fromHeadline:8=-0.05 date#inNamed=-0.05
date#under:false:4=-0.05 date#is:hinted:best1=-0.05 date#before:4=-0.05 date#region:header=-0.05 date#in:default=-0.05
date#inSummary=-0.05 date#icon:inside=-0.05 date#in:group=-0.05 date#icon:label=-0.05 date#key:whole:meta=-0.05
date#in:white=-0.05 date#in:spacing=-0.05 date#in:modified=-0.05 date#in:linked:created=-0.05
publisher#likeTitle:3=-0.05 publisher#digits:1=-0.05 publisher#follows:undefined=-0.05
publisher#is:hinted:tier:label=-0.05 publisher#inTitle1=-0.05 money/length:1=-0.05 money/digits:0=-0.05
money/withHeadline:9=-0.05 money/texts:1=-0.05 money/is:hinted:tier:own=-0.05 money/labelled+form:whole=-0.05
money/previous:other:even=-0.05 money/alsoShown:1=-0.05 money/next:whole:loose=-0.05 money/inNamedBox:whole=-0.05
money/in:wrapper=-0.05 money/labelled+fromHeadline:7=-0.05 money/in:flex=-0.05 price#valueOn:some=-0.05
price#previous:end=-0.05 price#previous:end:tight=-0.05 price#labelled+fromHeadline:5=-0.05 price#inNamed:start=-0.05
price#besideFormer=-0.05 price#in:container=-0.05 price#in:flex=-0.05 prep_time#is:classed=-0.05
prep_time#is:classed:tier:own=-0.05 prep_time#is:classed:best0=-0.05 prep_time#fits:times0=-0.05
experience#slotOn:all=-0.05 review_count#texts:0=-0.05 review_count#previous:other=-0.05 review_count#after:4=-0.05
review_count#under:false:1=-0.05 review_count#echo:later=-0.05 review_count#tag:p=-0.05 review_count#in:text=-0.05
review_count#in:header=-0.05 category#term=-0.05 category#withHeadline:6=-0.05 category#inNamed:end=-0.05
category#source:attribute=-0.05 category#attribute:depth:0=-0.05 category#key:attribute=-0.05 category#in:button=-0.05
category#in:footer=-0.05 category#inTitle1=-0.05 category#has:contact=-0.05 category#has:careers=-0.05
illustrator#asHeadline=-0.05 illustrator#none=-0.05 year/twins:1=-0.05 year/rivals:1=-0.05 year#form:match=-0.05
year#rivals:1=-0.05 servings#is:hinted=-0.05 servings#inNamed:inside=-0.05 place/length:1=-0.05 place/inTitle0:0=-0.05
place/words:2=-0.05 place/tag:li=-0.05 place/opensTitle0=-0.05 place/is:hinted:best0=-0.05 place/labelled+words:2=-0.05
place/shown:3=-0.05 place/fromHeadline:7=-0.05 place/withHeadline:8=-0.05 place/lines:true=-0.05
place/form:butLast=-0.05 place/sign=-0.05 place/inSummary=-0.05 location#slotSame:none=-0.05 code/twins:3=-0.05
code/tag:a=-0.05 code/words:2=-0.05 code/is:classed:tier:own=-0.05 code/fromHeadline:2=-0.05 code/fromHeadline:3=-0.05
code/labelled+form:whole=-0.05 code/previous:marked=-0.05 code/seen:3=-0.05 code/previous:other=-0.05
code/is:labelled:tier:akin=-0.05 code/self:start=-0.05 code/overLeadFilled=-0.05 code/previous:name=-0.05
code/overLeadFilled:start=-0.05 code/fits:times0=-0.05 code/rivals:2=-0.05 code/source:meta=-0.05
code/meta:depth:0=-0.05 code/meta:nth:0=-0.05 code/key:end=-0.05 code/key:meta=-0.05 code/source:state=-0.05
code/state:nth:0=-0.05 code/key:state=-0.05 reference#fits:3=-0.05 bedrooms#texts:0=-0.05 bedrooms#lines:false=-0.05
bedrooms#element=-0.05 bedrooms#region:own=-0.05 bedrooms#twins:0=-0.05 bathrooms#texts:0=-0.05
bathrooms#lines:false=-0.05 bathrooms#is:plain=-0.05 bathrooms#is:plain:undefined=-0.05 bathrooms#region:own=-0.05
bathrooms#twins:0=-0.05 bathrooms#is:plain:best3=-0.05 parking#texts:0=-0.05 parking#lines:false=-0.05
parking#twins:0=-0.05 shipping#tag:a=-0.05 shipping#length:3=-0.05 shipping#length:4=-0.05 shipping#after:0=-0.05
director#inTitle0=-0.05 director#shown:1=-0.05 director#term=-0.05 area#valueOn:none=-0.05 area#fits:3=-0.05
journal#shown:1=-0.05 journal#alsoShown:0=-0.05 warranty#words:2=-0.05 condition#form:whole=-0.05
condition#digits:0=-0.05 condition#capitals=-0.05 condition#texts:0=-0.05 condition#lines:false=-0.05
condition#element=-0.05 volume#seen:0=-0.05 volume#texts:0=-0.05 volume#lines:false=-0.05 volume#is:plain=-0.05
volume#is:plain:undefined=-0.05 volume#region:own=-0.05 employment_type#words:1=-0.05 employment_type#echo:later=-0.05
time/length:1=-0.05 time/digits:3=-0.05 time/order:1=-0.05 performer#digits:0=-0.05 performer#within:p=-0.05
studio#form:whole=-0.05 studio#seen:0=-0.05 studio#texts:0=-0.05 studio#lines:false=-0.05 studio#element=-0.05
studio#region:own=-0.05 studio#isSite=-0.05 studio#form:site=-0.05 studio#source:site=-0.05 series#capitals=-0.05
series#lines:false=-0.05 series#element=-0.05 series#isSite=-0.05 country#inTitle0=-0.05 country#twins:2=-0.05
country#valueOn:none=-0.05 country#slotSame:all=-0.05 country#twins:4=-0.05 country#inTitle1=-0.05
number/named:own=-0.05 number/labelled+region:own=-0.05 number/attribute:nth:1=-0.05 number/labelled+form:match=-0.05
number/labelled+order:1=-0.05 number/named:start=-0.05 number/within:button=-0.05 rating#seen:0=-0.05
rating#tag:li=-0.05 rating#follows:undefined=-0.05 rating#under:false:false=-0.05 rating#zero=-0.05
rating#rivals:4=-0.05 rating#order:2=-0.05 age#seen:0=-0.05 age#texts:0=-0.05 age#lines:false=-0.05 age#is:plain=-0.05
age#is:plain:undefined=-0.05 age#is:plain:best3=-0.05 cast#covers:all=-0.05 network#words:1=-0.05
network#inTitle0=-0.05 network#likeTitle:0=-0.05 opening_hours#words:1=-0.05 opening_hours#capitals=-0.05
opening_hours#words:2=-0.05 transmission#form:whole=-0.05 transmission#digits:0=-0.05 transmission#capitals=-0.05
transmission#seen:0=-0.05 transmission#texts:0=-0.05 transmission#lines:false=-0.05 transmission#element=-0.05
transmission#region:own=-0.05 length#seen:0=-0.05 status#inSummary=-0.05 platform#none=-0.05
items/region:navigation=-0.05 items/twins:3=-0.05 items/labelled+texts:0=-0.05 items/digits:2=-0.05
items/labelled+fromHeadline:6=-0.05 items/is:plain:best1=-0.05 items/is:classed:best1=-0.05 items/next:other:even=-0.05
items/is:hinted:best2=-0.05 items/previous:size:3=-0.05 items/inNamedPart:whole=-0.05 items/icon:own=-0.05
items/in:page=-0.05 items/in:item=-0.05 ingredients#tag:li=-0.05 ingredients#in:main=-0.05
ingredients#fromHeadline:0=-0.05 ingredients#labelled+region:own=-0.05 ingredients#labelled+lines:false=-0.05
ingredients#digits:2=-0.05 ingredients#self:inside=-0.05 ingredients#twins:4=-0.05 ingredients#named:whole=-0.05
ingredients#in:column=-0.05 ingredients#labelled+fromHeadline:5=-0.05 ingredients#holdsNamed:own=-0.05
ingredients#previous:other:loose=-0.05 ingredients#icon:whole=-0.05 ingredients#in:page=-0.05 ingredients#in:item=-0.05
ingredients#in:body=-0.05 ingredients#source:state=-0.05 ingredients#key:state=-0.05 ingredients#key:whole:state=-0.05
salary#shown:1=-0.05 salary#fits:3=-0.05 team#tag:h1=-0.05 team#fromHeadline:2=-0.05 team#form:site=-0.05
team#source:site=-0.05 old_price#words:1=-0.05 old_price#digits:3=-0.05 old_price#fits:3=-0.05 engine#inTitle0=-0.05
engine#firstTwin=-0.05 engine#line:true:false=-0.05 engine#inSummary=-0.05 sku#is:hinted:tier:own=-0.05
sku#after:0=-0.05 sku#precedes:undefined=-0.05 sku#inNamed=-0.05 sku#echo:later=-0.05 color#form:whole=-0.05
color#line:true:true=-0.05 translator#words:1=-0.05 translator#isSite=-0.05 translator#form:site=-0.05
translator#source:site=-0.05 price_range#words:1=-0.05 price_range#inTitle0=-0.05 price_range#length:3=-0.05
price_range#words:2=-0.05 price_range#slotOn:all=-0.05 brand#within:li=-0.05 brand#sentence=-0.05 brand#in:hidden=-0.05
brand#in:info=-0.05 brand#length:4=-0.05 brand#withHeadline:1=-0.05 brand#likeTitle:2=-0.05 brand#self:end=-0.05
brand#previous:tight=-0.05 brand#previous:end:tight=-0.05 brand#previous:size:0=-0.05 brand#next:unknown=-0.05
brand#before:0=-0.05 brand#is:plain:best1=-0.05 brand#inNamed=-0.05 brand#icon=-0.05 brand#region:header=-0.05
brand#in:container=-0.05 brand#in:border=-0.05 stock/bare=-0.05 stock/in:product=-0.05 availability#likeTitle:0=-0.05
availability#in:product=-0.05 version#seen:0=-0.05 version#texts:0=-0.05 version#lines:false=-0.05
version#element=-0.05 features#fromHeadline:6=-0.05 features#previous:unknown=-0.05 features#region:aside=-0.05
features#fromHeadline:5=-0.05 features#itemLength:3=-0.05 features#covers:4=-0.05 features#items:4=-0.05
cook_time#fits:times0=-0.05 cuisine#named=-0.05 cuisine#named:end=-0.05 cuisine#labelled+region:own=-0.05
cuisine#labelled+element=-0.05 cuisine#precedes:undefined=-0.05 cuisine#tier:akin=-0.05 issue#seen:0=-0.05
issue#texts:0=-0.05 issue#lines:false=-0.05 issue#twins:0=-0.05 rooms#seen:0=-0.05 rooms#texts:0=-0.05
rooms#lines:false=-0.05 rooms#is:plain=-0.05 rooms#is:plain:undefined=-0.05 rooms#region:own=-0.05
rooms#is:plain:best3=-0.05 postal_code#length:1=-0.05 passages/line:false:false=-0.05 passages/next:other=-0.05
passages/opensTitle0=-0.05 passages/previous:tight=-0.05 passages/previous:end:tight=-0.05
passages/previous:marked=-0.05 passages/is:labelled=-0.05 passages/is:labelled:best0=-0.05
passages/withHeadline:8=-0.05 passages/itemLength:3=-0.05 passages/previous:size:-3=-0.05
passages/previous:size:4=-0.05 passages/previous:inside:even=-0.05 passages/next:start:even=-0.05
passages/named:label=-0.05 passages/icon:label=-0.05 passages/in:summary=-0.05 passages/in:auto=-0.05
passages/item:h3=-0.05 passages/region:comments=-0.05 passages/in:relative=-0.05 passages/labelled+within:ol=-0.05
passages/in:wprm=-0.05 passages/in:directions=-0.05 paragraphs#seen:0=-0.05 paragraphs#words:3=-0.05
paragraphs#tier:own=-0.05 paragraphs#texts:2=-0.05 paragraphs#repeated:0=-0.05 paragraphs#linked:2=-0.05
paragraphs#is:hinted:best1=-0.05 paragraphs#in:row=-0.05 paragraphs#in:page=-0.05 paragraphs#in:article=-0.05
instructions#within:li=-0.05 instructions#in:box=-0.05 instructions#labelled+twins:1=-0.05
instructions#previous:tight=-0.05 instructions#previous:other=-0.05 instructions#labelled+twins:2=-0.05
instructions#previous:inside=-0.05 instructions#under:false:4=-0.05 instructions#self:start=-0.05
instructions#labelled+next:all=-0.05 instructions#labelled+within:li=-0.05 instructions#previous:label=-0.05
instructions#in:wrap=-0.05 instructions#in:small=-0.05 instructions#in:text=-0.05 instructions#length:10=-0.05
instructions#in:grow=-0.05 instructions#in:wprm=-0.05 instructions#in:directions=-0.05 updated#colon=-0.05
updated#lead:name=-0.05 updated#rivals:1=-0.05 updated#echo:attribute=-0.05 updated#key:word=-0.05
venue#form:whole=-0.05 venue#inTitle0=-0.05 venue#texts:0=-0.05 venue#line:true:true=-0.05 mpn#texts:0=-0.05
mpn#lines:false=-0.05 mpn#is:plain=-0.05 mpn#is:plain:undefined=-0.05 mpn#is:plain:best3=-0.05 image/shown:1=-0.05
image/in:full=-0.05 image/inNamedBox:name=-0.05 image/fromHeadline:-3=-0.05 image/in:top=-0.05 image/in:banner=-0.05
image/in:alignnone=-0.05 image/in:aligncenter=-0.05 image/in:elementor=-0.05 image#fromHeadline:4=-0.05
image#inNamed:end=-0.05 image#inNamedBox:end=-0.05 image#in:full=-0.05 image#inNamed:inside=-0.05
image#region:undefined=-0.05 image#in:top=-0.05 image#in:banner=-0.05 image#in:alignnone=-0.05
image#in:aligncenter=-0.05 image#in:elementor=-0.05 in:rating=-0.04 is:labelled:best0=-0.04 has:details=-0.04
has:g=-0.04 overLeadFilled:own=-0.04 overLeadFilled:whole=-0.04 follows:of=-0.04 has:internet=-0.04
labelled+next:size:3=-0.04 has:for=-0.04 has:app=-0.04 in:back=-0.04 in:fluid=-0.04 in:disabled=-0.04 in:hero=-0.04
has:corporation=-0.04 has:facebook=-0.04 in:shortcode=-0.04 in:teaser=-0.04 in:clear=-0.04 in:twitter=-0.04
has:it=-0.04 has:q=-0.04 in:meta:date=-0.04 in:metadata=-0.04 in:big=-0.04 has:blue=-0.04 has:jump=-0.04
in:caption=-0.04 in:job=-0.04 in:from=-0.04 in:position=-0.04 in:square=-0.04 in:after=-0.04 in:images=-0.04
in:order=-0.04 has:print=-0.04 has:daily=-0.04 has:agency=-0.04 in:alt=-0.04 in:kadence=-0.04 in:modified=-0.04
in:widgettitle=-0.04 in:flat=-0.04 in:neutral=-0.04 in:terms=-0.04 title/is:plain:best0=-0.04 title/texts:3=-0.04
title/labelled+likeTitle:1=-0.04 title/previous:all=-0.04 title/precedes:undefined=-0.04 title/before:0=-0.04
title/labelled+next:other:even=-0.04 title/labelled+fromHeadline:8=-0.04 title/in:medium=-0.04 title/in:inline=-0.04
title/icon:own=-0.04 title/in:footer=-0.04 title/labelled+region:dialog=-0.04 title/in:top=-0.04
title/in:linked:headline=-0.04 title/in:compact=-0.04 title/in:semibold=-0.04 title#texts:2=-0.04
title#labelled+lines:false=-0.04 title#is:labelled=-0.04 title#is:labelled:best0=-0.04 title#twins:4=-0.04
title#in:medium=-0.04 title#in:inline=-0.04 title#in:footer=-0.04 title#key:label=-0.04 title#in:top=-0.04
title#in:linked:headline=-0.04 title#in:compact=-0.04 title#in:semibold=-0.04 term/has:and=-0.04
term/labelled+twins:2=-0.04 term/previous:control=-0.04 term/inNamedPart:end=-0.04 term/under:false:1=-0.04
term/in:full=-0.04 term/is:plain:tier:name=-0.04 term/in:btn=-0.04 term/in:name=-0.04 term/in:message=-0.04
term/in:bold=-0.04 term/key:end:linked=-0.04 term/in:scroll=-0.04 term/in:format=-0.04 term/in:con=-0.04
genre#shown:1=-0.04 genre#bare=-0.04 genre#slotSame:all=-0.04 genre#named:end=-0.04 genre#is:hinted=-0.04
genre#labelled+fromHeadline:6=-0.04 genre#seen:3=-0.04 genre#named:akin=-0.04 genre#labelled+fromHeadline:5=-0.04
tags#labelled+digits:0=-0.04 tags#labelled+likeTitle:0=-0.04 tags#linked:2=-0.04 tags#holdsNamed:name=-0.04
count/in:info=-0.04 count/is:hinted:tier:own=-0.04 count/previous:size:1=-0.04 count/overLead:other=-0.04
count/rivals:3=-0.04 count/previousFilled:inside=-0.04 count/previousFilled:name=-0.04 count/previous:other:loose=-0.04
count/in:inline=-0.04 count/inTitle1:0=-0.04 episodes#rivals:3=-0.04 measure/words:3=-0.04
measure/is:classed:tier:name=-0.04 measure/under:false:3=-0.04 measure/labelled+withHeadline:7=-0.04
measure/previous:word=-0.04 measure/inSummary=-0.04 prose/labels:1=-0.04 prose/inNamedBox:end=-0.04
prose/in:column=-0.04 prose/labelled+withHeadline:7=-0.04 prose/alsoShown:2=-0.04 prose/in:article=-0.04
prose/in:card=-0.04 prose/in:meta:twitter=-0.04 prose/in:size=-0.04 description#likeTitle:3=-0.04
description#labels:1=-0.04 description#before:1=-0.04 description#previous:whole=-0.04 description#in:column=-0.04
description#fromHeadline:-4=-0.04 description#echo:attribute=-0.04 description#in:article=-0.04
description#in:card=-0.04 description#in:meta:twitter=-0.04 description#in:size=-0.04 barcode/slotSame:none=-0.04
barcode/labelled+next:other=-0.04 format#inTitle0:0=-0.04 format#fromHeadline:2=-0.04 name/has:news=-0.04
name/labelled+texts:0=-0.04 name/follows:-=-0.04 name/itemLength:2=-0.04 name/labelled+words:3=-0.04
name/endsInLabel=-0.04 name/unseen:2=-0.04 name/precedes:/=-0.04 name/overLead=-0.04 name/overLead:all=-0.04
name/has:a=-0.04 name/previous:inside:even=-0.04 name/labelled+length:1=-0.04 name/labelled+after:1=-0.04
name/labelled+after:2=-0.04 name/linked:nth:1=-0.04 name/in:image=-0.04 name/in:large=-0.04 name/in:message=-0.04
name/follows:von=-0.04 name/in:hero=-0.04 name/in:tags=-0.04 name/in:unstyled=-0.04 name/state:depth:0=-0.04
name/in:badge=-0.04 name/in:cols=-0.04 name/has:twitter=-0.04 name/in:linked:author=-0.04 name/in:pointer=-0.04
name/has:tech=-0.04 name/in:module=-0.04 name/in:position=-0.04 name/in:print=-0.04 name/has:apps=-0.04
name/has:written=-0.04 name/tag:address=-0.04 name/in:labels=-0.04 name/has:hub=-0.04 organizer#apart=-0.04
organizer#tag:p=-0.04 phrase/tag:a=-0.04 phrase/follows:-=-0.04 phrase/labelled+shown:2=-0.04 phrase/precedes:(=-0.04
phrase/icon:end=-0.04 phrase/inNamedBox:start=-0.04 phrase/labelled+next:whole:tight=-0.04 phrase/tag:option=-0.04
phrase/in:medium=-0.04 phrase/linked:depth:1=-0.04 phrase/withHeadline:2=-0.04 phrase/holdsNamed:inside=-0.04
phrase/in:footer=-0.04 phrase/labelled+inSummary=-0.04 phrase/in:article=-0.04 phrase/within:label=-0.04
phrase/in:flex=-0.04 phrase/has:information=-0.04 phrase/has:contact=-0.04 phrase/in:color=-0.04 phrase/has:it=-0.04
phrase/in:light=-0.04 phrase/has:chicken=-0.04 phrase/in:alt=-0.04 author#next:loose=-0.04 author#seen:3=-0.04
author#fromHeadline:7=-0.04 author#labelled+likeTitle:2=-0.04 author#withHeadline:6=-0.04
author#labelled+length:3=-0.04 author#next:whole:loose=-0.04 author#items:3=-0.04 author#previous:size:4=-0.04
author#repeated:1=-0.04 author#within:td=-0.04 author#next:start:tight=-0.04 author#next:label=-0.04
author#in:margin=-0.04 author#region:undefined=-0.04 author#in:item=-0.04 author#follows:von=-0.04
author#has:facebook=-0.04 author#in:element=-0.04 author#in:between=-0.04 author#in:none=-0.04 author#in:cols=-0.04
author#in:color=-0.04 author#in:linked:author=-0.04 author#state:depth:2=-0.04 author#in:position=-0.04
author#in:space=-0.04 author#has:apps=-0.04 author#in:labels=-0.04 date/inTitle0:2=-0.04 date/labelled+words:2=-0.04
date/tag:b=-0.04 date/labelled+withHeadline:6=-0.04 date/under:false:3=-0.04 date/under:false:true=-0.04
date/tag:p=-0.04 date/in:grid=-0.04 date/precedes:,=-0.04 date/echo:linked=-0.04 date/inTitle1:0=-0.04
date/inTitle1:1=-0.04 date/in:justify=-0.04 date/in:nowrap=-0.04 date#length:5=-0.04 date#previous:end:tight=-0.04
date#previous:size:0=-0.04 date#form:labelled=-0.04 date#before:1=-0.04 date#before:2=-0.04 date#lead:whole=-0.04
date#lead:whole:first=-0.04 date#precedes:,=-0.04 date#ofOther=-0.04 date#region:undefined=-0.04 date#in:col=-0.04
date#opensTitle1=-0.04 date#inNamed:start=-0.04 date#in:top=-0.04 date#in:justify=-0.04 date#in:nowrap=-0.04
date#in:relative=-0.04 publisher#line:true:false=-0.04 publisher#inAddress=-0.04 publisher#under:false:4=-0.04
isbn#valueOn:none=-0.04 money/lines:false=-0.04 money/next:other=-0.04 money/slotSame:all=-0.04 money/tier:own=-0.04
money/slotOn:all=-0.04 money/within:strong=-0.04 money/under:true:true=-0.04 money/after:1=-0.04 money/icon=-0.04
money/under:false:1=-0.04 money/under:false:2=-0.04 money/previous:size:3=-0.04 money/labelled+tag:td=-0.04
money/linked:nth:2=-0.04 money/alsoShown:3=-0.04 money/state:nth:0=-0.04 price#slotOn:some=-0.04 price#is:hinted=-0.04
price#tag:strong=-0.04 price#labelled+line:true:true=-0.04 price#under:false:false=-0.04
price#labelled+fromHeadline:7=-0.04 price#inNamedBox:own=-0.04 price#is:classed:tier:label=-0.04
price#source:state=-0.04 price#key:state=-0.04 prep_time#tier:own=-0.04 experience#words:1=-0.04
experience#words:2=-0.04 experience#valueOn:none=-0.04 experience#slotSame:none=-0.04 review_count#fromHeadline:3=-0.04
review_count#lead:other:first=-0.04 review_count#in:product=-0.04 category#has:more=-0.04 category#fromHeadline:0=-0.04
category#labelled+digits:1=-0.04 category#tag:b=-0.04 category#fromHeadline:-5=-0.04 category#in:con=-0.04
category#has:food=-0.04 illustrator#words:2=-0.04 illustrator#withHeadline:8=-0.04 illustrator#in:title=-0.04
illustrator#inTitle1:1=-0.04 license#form:whole=-0.04 license#digits:0=-0.04 license#seen:0=-0.04 license#texts:0=-0.04
license#lines:false=-0.04 license#element=-0.04 license#is:plain=-0.04 license#is:plain:undefined=-0.04
servings#twins:0=-0.04 servings#labelled+element=-0.04 servings#length:0=-0.04 place/is:hinted=-0.04
place/previous:end=-0.04 place/fromHeadline:4=-0.04 place/after:4=-0.04 place/labelled+before:0=-0.04
location#line:false:true=-0.04 location#tag:h1=-0.04 code/form:labelled=-0.04 code/fromHeadline:4=-0.04
code/before:2=-0.04 code/rivals:4=-0.04 code/labelled+withHeadline:7=-0.04 code/tier:label=-0.04 code/in:text=-0.04
code/key:whole:state=-0.04 code/in:recipe=-0.04 bedrooms#is:plain=-0.04 bedrooms#is:plain:undefined=-0.04
bathrooms#afterNumber=-0.04 parking#element=-0.04 parking#is:plain=-0.04 parking#is:plain:undefined=-0.04
parking#region:own=-0.04 parking#is:plain:best3=-0.04 shipping#inTitle0=-0.04 shipping#words:3=-0.04
shipping#digits:1=-0.04 director#valueOn:none=-0.04 director#next:other=-0.04 area#line:true:true=-0.04
area#element=-0.04 journal#opensTitle0=-0.04 warranty#words:1=-0.04 condition#is:plain=-0.04
condition#is:plain:undefined=-0.04 volume#twins:0=-0.04 volume#is:plain:best3=-0.04 time/words:1=-0.04
time/firstTwin=-0.04 performer#length:2=-0.04 performer#inTitle0:2=-0.04 material#colon=-0.04 studio#words:1=-0.04
series#form:whole=-0.04 series#texts:0=-0.04 series#form:site=-0.04 series#source:site=-0.04 country#words:1=-0.04
country#next:other=-0.04 country#twins:1=-0.04 number/labelled+line:true:true=-0.04 number/labels:1=-0.04
number/is:hinted:undefined=-0.04 number/in:content=-0.04 number/labelled+before:0=-0.04 rating#tier:name=-0.04
rating#order:0=-0.04 network#tag:a=-0.04 network#shown:1=-0.04 network#isSite=-0.04 network#form:site=-0.04
network#source:site=-0.04 size#region:own=-0.04 status#inTitle0=-0.04 status#inAddress=-0.04 status#inTitle1=-0.04
floor#slotOn:none=-0.04 items/colon=-0.04 items/shown:3=-0.04 items/tag:h3=-0.04 items/labelled+withHeadline:8=-0.04
items/previous:size:-2=-0.04 items/in:image=-0.04 items/in:header=-0.04 items/echo:state=-0.04 items/in:recipes=-0.04
ingredients#shown:1=-0.04 ingredients#line:false:false=-0.04 ingredients#asHeadline=-0.04 ingredients#labels:1=-0.04
ingredients#labelled+fromHeadline:6=-0.04 ingredients#is:plain:best1=-0.04 ingredients#is:classed:best1=-0.04
ingredients#withHeadline:8=-0.04 ingredients#previous:size:2=-0.04 ingredients#in:wrap=-0.04 ingredients#in:image=-0.04
ingredients#inNamedBox:label=-0.04 team#length:1=-0.04 team#inTitle0:0=-0.04 team#lower=-0.04 old_price#shown:1=-0.04
engine#words:1=-0.04 engine#shown:1=-0.04 engine#fromHeadline:1=-0.04 engine#fromHeadline:2=-0.04 sku#firstTwin=-0.04
sku#seen:3=-0.04 sku#source:attribute=-0.04 sku#attribute:depth:0=-0.04 sku#key:attribute=-0.04 sku#order:3=-0.04
sku#inTitle1=-0.04 sku#source:state=-0.04 sku#key:state=-0.04 color#capitals=-0.04 translator#line:true:true=-0.04
price_range#opensTitle0=-0.04 price_range#tag:h3=-0.04 brand#likeTitle:1=-0.04 brand#next=-0.04 brand#digits:2=-0.04
brand#slotSame:some=-0.04 brand#previous:inside=-0.04 brand#icon:end=-0.04 brand#previous:some=-0.04
brand#inTitle1:0=-0.04 brand#in:list=-0.04 brand#in:description=-0.04 stock/twins:2=-0.04 stock/next:other=-0.04
stock/next:other:loose=-0.04 stock/has:out=-0.04 availability#has:out=-0.04 version#length:1=-0.04
version#line:true:true=-0.04 version#twins:0=-0.04 version#length:2=-0.04 features#texts:0=-0.04
features#lines:false=-0.04 features#slotOn:none=-0.04 features#texts:3=-0.04 features#length:4=-0.04
features#withDigit:0=-0.04 cuisine#seen:0=-0.04 issue#line:true:true=-0.04 rooms#twins:0=-0.04 passages/length:2=-0.04
passages/colonAtEnd=-0.04 passages/next:whole=-0.04 passages/labelled+texts:2=-0.04 passages/labelled+texts:4=-0.04
passages/icon:start=-0.04 passages/withHeadline:2=-0.04 passages/in:small=-0.04 passages/icon:own=-0.04
passages/in:step=-0.04 passages/in:gray=-0.04 passages/in:free=-0.04 paragraphs#line:false:true=-0.04
paragraphs#withHeadline:1=-0.04 paragraphs#is:hinted=-0.04 paragraphs#linked:1=-0.04 paragraphs#withHeadline:2=-0.04
paragraphs#ofContent:3=-0.04 instructions#valueOn:all=-0.04 instructions#in:type=-0.04 instructions#item:a=-0.04
instructions#labelled+texts:2=-0.04 instructions#endsInLabel=-0.04 instructions#next:start:even=-0.04
instructions#named:label=-0.04 instructions#in:step=-0.04 instructions#in:free=-0.04 updated#firstTwin=-0.04
updated#in:content=-0.04 updated#tag:time=-0.04 updated#source:attribute=-0.04 updated#attribute:depth:0=-0.04
total_time#fits:times0=-0.04 venue#words:1=-0.04 venue#twins:0=-0.04 venue#isSite=-0.04 mpn#seen:0=-0.04
mpn#element=-0.04 mpn#twins:0=-0.04 artist#form:whole=-0.04 artist#words:1=-0.04 artist#seen:0=-0.04
artist#texts:0=-0.04 artist#lines:false=-0.04 artist#element=-0.04 image/fromHeadline:4=-0.04 image/in:default=-0.04
image/in:items=-0.04 image#in:default=-0.04 image#in:items=-0.04 within:h4=0.04 has:read=0.04 in:widget=0.04
itemLength:3=0.04 has:based=0.04 trail:own=0.04 precedes:at=0.04 has:faq=0.04 in:code=0.04 in:single=0.04 in:prev=0.04
in:700=0.04 in:overview=0.04 has:english=0.04 has:what=0.04 has:at=0.04 has:emily=0.04 in:size=0.04 has:updates=0.04
has:index=0.04 item:ol=0.04 in:5xl=0.04 has:shipping=0.04 has:choice=0.04 has:chef=0.04 has:bell=0.04 in:root=0.04
has:breakfast=0.04 has:cloud=0.04 labelled+tag:address=0.04 title/is:classed:tier:name=0.04 title/form:firstPart=0.04
title/within:td=0.04 title/withHeadline:7=0.04 title/has:on=0.04 title/tag:h2=0.04 title/has:like=0.04
title/in:right=0.04 title/in:sticky=0.04 title/in:head=0.04 title/in:justify=0.04 title/has:white=0.04
title/in:family=0.04 title/in:intro=0.04 title/has:coffee=0.04 title/has:wine=0.04 title/has:wedding=0.04
title#apart=0.04 title#within:li=0.04 title#labelled+digits:1=0.04 title#under:false:4=0.04 title#fromHeadline:-6=0.04
title#previous:size:4=0.04 title#within:td=0.04 title#has:on=0.04 title#has:like=0.04 title#in:right=0.04
title#in:sticky=0.04 title#in:head=0.04 title#in:justify=0.04 title#has:white=0.04 title#in:family=0.04
title#fromHeadline:-9=0.04 title#in:intro=0.04 title#has:coffee=0.04 title#has:wine=0.04 title#has:wedding=0.04
term/precedes:for=0.04 term/labelled+next:whole:loose=0.04 term/in:items=0.04 term/in:element=0.04 term/in:product=0.04
genre#seen:0=0.04 genre#labelled+region:own=0.04 genre#inNamedBox:akin=0.04 tags#labelled+apart=0.04
tags#itemLength:1=0.04 tags#labelled+form:list=0.04 tags#inNamed:own=0.04 tags#labelled+inSummary=0.04
count/labelled+words:1=0.04 count/in:content=0.04 count/labelled+digits:3=0.04 count/in:flex=0.04
episodes#fromHeadline:3=0.04 episodes#rivals:2=0.04 measure/labelled+twins:2=0.04 measure/after:3=0.04
duration#after:2=0.04 prose/labelled+likeTitle:0=0.04 prose/named:start=0.04 description#is:plain:undefined=0.04
barcode/fits:3=0.04 format#firstTwin=0.04 format#is:plain=0.04 name/length:1=0.04 name/labelled+fromHeadline:3=0.04
name/attribute:nth:0=0.04 name/lead:name=0.04 name/in:label=0.04 name/in:form=0.04 name/has:e=0.04 name/has:c=0.04
name/in:sidebar=0.04 name/in:video=0.04 name/in:dropdown=0.04 name/has:scott=0.04 name/has:amanda=0.04 name/in:txt=0.04
name/has:model=0.04 name/has:laura=0.04 organizer#element=0.04 phrase/labelled+digits:1=0.04 phrase/labelled+tag:a=0.04
phrase/previous:other=0.04 phrase/labelled+withHeadline:8=0.04 phrase/labelled+next:marked=0.04
phrase/form:declared=0.04 phrase/has:per=0.04 phrase/in:template=0.04 phrase/has:house=0.04 phrase/has:mail=0.04
phrase/in:subtitle=0.04 phrase/in:see=0.04 phrase/labelled+tag:button=0.04 phrase/in:element=0.04
phrase/has:address=0.04 phrase/in:all=0.04 phrase/in:reader=0.04 author#is:plain=0.04 author#is:plain:undefined=0.04
author#valueOn:some=0.04 author#has:new=0.04 author#labelled+form:list=0.04 author#inNamedBox=0.04
author#next:even=0.04 author#link:label=0.04 author#has:blog=0.04 author#in:blue=0.04 author#has:amanda=0.04
author#has:laura=0.04 date/previous:all=0.04 date/after:3=0.04 date/labelled+line:false:false=0.04 date/in:column=0.04
date/follows:.=0.04 date/precedes:at=0.04 date/in:text=0.04 date/in:body=0.04 date/form:address=0.04
date/source:address=0.04 date/in:columns=0.04 date#previous:all=0.04 date#term=0.04 date#self:other=0.04
date#previous:whole=0.04 date#in:column=0.04 date#follows:.=0.04 date#precedes:at=0.04 date#in:columns=0.04
publisher#shown:2=0.04 publisher#next:other=0.04 publisher#labelled+region:own=0.04 money/region:navigation=0.04
money/previous:size:1=0.04 money/labelled+fromHeadline:4=0.04 money/under:false:true=0.04 money/form:declared=0.04
money/key=0.04 price#is:classed:best1=0.04 price#tag:p=0.04 price#echo:meta=0.04 prep_time#labelled+firstTwin=0.04
prep_time#labelled+next:other=0.04 prep_time#labelled+next:other:loose=0.04 review_count#twins:0=0.04
review_count#labelled+texts:0=0.04 review_count#labelled+lines:false=0.04 review_count#is:labelled=0.04
review_count#is:labelled:best0=0.04 review_count#follows:undefined=0.04 review_count#labelled+line:true:false=0.04
review_count#labelled+length:0=0.04 category#link=0.04 license#none=0.04 place/labelled+length:4=0.04
place/previous:whole=0.04 code/fromHeadline:-7=0.04 code/labelled+withHeadline:6=0.04 code/tier:akin=0.04
code/in:meta=0.04 code/region:main=0.04 reference#order:1=0.04 bedrooms#slotOn:all=0.04 journal#digits:0=0.04
journal#slotSame:some=0.04 condition#none=0.04 time/slotOn:none=0.04 performer#length:3=0.04 performer#follows::=0.04
performer#precedes:undefined=0.04 country#withHeadline:6=0.04 country#withHeadline:7=0.04 number/within:li=0.04
number/inNamed:whole=0.04 number/order:2=0.04 rating#named=0.04 certificate#sentence=0.04 platform#slotOn:all=0.04
platform#itemLength:0=0.04 items/in:box=0.04 items/is:classed:tier:name=0.04 items/form:declared=0.04 items/key=0.04
items/in:items=0.04 ingredients#is:plain=0.04 ingredients#in:box=0.04 ingredients#labelled+next:other:loose=0.04
ingredients#next:tight=0.04 ingredients#form:declared=0.04 ingredients#key=0.04 ingredients#is:hinted:best1=0.04
ingredients#previous:whole:even=0.04 ingredients#item:em=0.04 sku#rivals:2=0.04 calories#seen:0=0.04 brand#twins:4=0.04
brand#under:false:1=0.04 brand#is:hinted:best1=0.04 brand#labelled+length:1=0.04 brand#withHeadline:3=0.04
width#length:1=0.04 stock/shown:1=0.04 cook_time#holdsNamed=0.04 cook_time#holdsNamed:end=0.04
cook_time#named:word=0.04 phone/line:false:true=0.04 phone/twins:0=0.04 phone/labelled+likeTitle:0=0.04
phone#labelled+texts:0=0.04 phone#labelled+lines:false=0.04 phone#is:labelled=0.04 phone#is:labelled:best0=0.04
phone#fits:3=0.04 phone#rivals:1=0.04 passages/labelled+shown:2=0.04 passages/labelled+region:aside=0.04
passages/labelled+fromHeadline:5=0.04 passages/in:new=0.04 passages/in:flex=0.04 passages/in:style=0.04
passages/itemLength:6=0.04 paragraphs#in:news=0.04 paragraphs#texts:3=0.04 paragraphs#likeTitle:2=0.04
paragraphs#withHeadline:4=0.04 paragraphs#ofContent:4=0.04 instructions#digits:1=0.04
instructions#labelled+form:list=0.04 instructions#previous:whole=0.04 instructions#previous:name=0.04
instructions#holdsNamed:start=0.04 instructions#region:main=0.04 instructions#in:flex=0.04 instructions#seen:2=0.04
updated#element=0.04 updated#is:plain=0.04 updated#is:plain:undefined=0.04 updated#twins:3=0.04
updated#likeTitle:0=0.04 updated#withHeadline:3=0.04 total_time#named=0.04 total_time#labelled+next:other=0.04
total_time#under:false:false=0.04 image/in:right=0.04 image/in:center=0.04 image/in:header=0.04 image#in:right=0.04
image#in:center=0.04 image#in:header=0.04 sure!unnamed=0.04 in:down=0.05 endsInLabel=0.05 in:recent=0.05
precedes:(=0.05 overLead:tight=0.05 has:press=0.05 link:name=0.05 previous:start:loose=0.05 next:label=0.05
lead:label=0.05 cutShort=0.05 has:design=0.05 has:like=0.05 has:short=0.05 withHeadline:2=0.05 inNamed:label=0.05
has:do=0.05 has:r=0.05 in:body=0.05 in:breadcrumb=0.05 in:option=0.05 in:detail=0.05 labelled+region:control=0.05
in:custom=0.05 has:cookie=0.05 in:meta:image=0.05 in:flex=0.05 in:panel=0.05 in:red=0.05 has:peter=0.05 in:prose=0.05
in:truncate=0.05 in:cols=0.05 in:quick=0.05 has:community=0.05 in:collection=0.05 in:check=0.05 in:standard=0.05
in:book=0.05 in:500=0.05 in:duration=0.05 in:out=0.05 in:undefined=0.05 in:subhead=0.05 in:index=0.05 has:ask=0.05
in:hentry=0.05 in:expand=0.05 in:bylines=0.05 in:schema=0.05 in:strong=0.05 in:4xl=0.05 title/within:li=0.05
title/next:other=0.05 title/fromHeadline:6=0.05 title/labelled+length:3=0.05 title/fromHeadline:-6=0.05
title/under:false:1=0.05 title/has:website=0.05 title/in:grid=0.05 title/tier:label=0.05 title/length:7=0.05
title/labelled+fromHeadline:5=0.05 title/has:tools=0.05 title/has:design=0.05 title/has:for=0.05 title/icon:whole=0.05
title/in:page=0.05 title/in:cols=0.05 title/has:language=0.05 title/has:soft=0.05 title/fromHeadline:-9=0.05
title/has:services=0.05 title/has:planning=0.05 title/in:relative=0.05 title/seen:1=0.05 title/has:application=0.05
title/has:college=0.05 title/in:create=0.05 title/has:beef=0.05 title#line:true:true=0.05 title#fromHeadline:-7=0.05
title#labelled+line:true:true=0.05 title#named:whole=0.05 title#under:false:0=0.05 title#previous:even=0.05
title#has:website=0.05 title#trail:other=0.05 title#in:grid=0.05 title#words:5=0.05 title#previous:whole:even=0.05
title#has:tools=0.05 title#has:design=0.05 title#has:for=0.05 title#inNamed:label=0.05 title#region:undefined=0.05
title#icon:whole=0.05 title#in:page=0.05 title#icon:name=0.05 title#in:cols=0.05 title#has:language=0.05
title#has:soft=0.05 title#has:services=0.05 title#has:planning=0.05 title#in:relative=0.05 title#has:application=0.05
title#has:college=0.05 title#in:create=0.05 title#has:beef=0.05 term/fromHeadline:7=0.05 term/region:aside=0.05
term/sentences:0=0.05 term/previous:some=0.05 term/in:overlay=0.05 term/in:horizontal=0.05 term/has:design=0.05
term/has:software=0.05 term/in:position=0.05 term/in:relative=0.05 term/in:blog=0.05 term/in:linked:section=0.05
genre#twins:0=0.05 genre#slotSame:some=0.05 genre#alsoShown:0=0.05 genre#itemLength:0=0.05 count/tier:name=0.05
count/named:whole=0.05 count/under:false:0=0.05 count/withHeadline:7=0.05 count/order:3=0.05 count/rivals:1=0.05
count/labelled+withHeadline:4=0.05 count/in:link=0.05 episodes#fromHeadline:5=0.05 measure/twins:0=0.05
measure/named:end=0.05 measure/labelled+region:own=0.05 measure/labelled+twins:1=0.05 measure/labelled+element=0.05
measure/previous:all=0.05 measure/holdsNamed:end=0.05 measure/form:declared=0.05 measure/withHeadline:7=0.05
measure/rivals:2=0.05 measure/named:word=0.05 duration#seen:0=0.05 duration#digits:2=0.05 duration#fits:3=0.05
prose/is:classed:best0=0.05 prose/labelled+texts:1=0.05 prose/inNamedBox=0.05 prose/in:more=0.05 prose/in:left=0.05
prose/in:full=0.05 prose/in:item=0.05 prose/in:entry=0.05 description#inTitle0=0.05 description#slotOn:all=0.05
description#in:more=0.05 description#in:left=0.05 description#in:full=0.05 description#in:item=0.05
description#in:entry=0.05 barcode/labelled+form:whole=0.05 barcode/labelled+region:own=0.05
barcode/labelled+texts:0=0.05 barcode/labelled+lines:false=0.05 barcode/previous=0.05 barcode/is:labelled=0.05
barcode/is:labelled:best0=0.05 barcode/labelled+length:2=0.05 barcode/labelled+fromHeadline:6=0.05
barcode/previous:whole=0.05 format#is:plain:undefined=0.05 format#length:3=0.05 format#is:hinted:best2=0.05
name/in:menu=0.05 name/valueOn:some=0.05 name/previous:end:tight=0.05 name/next:unknown=0.05 name/afterNumber=0.05
name/texts:4=0.05 name/labelled+next:end=0.05 name/labelled+next:size:4=0.05 name/under:false:0=0.05
name/inNamedBox:end=0.05 name/has:the=0.05 name/under:false:4=0.05 name/in:medium=0.05 name/under:true:4=0.05
name/in:event=0.05 name/has:jack=0.05 name/in:pull=0.05 name/in:gray=0.05 name/in:credit=0.05 name/has:york=0.05
name/in:vertical=0.05 name/in:absolute=0.05 name/in:duration=0.05 name/in:textwidget=0.05 name/in:recipe=0.05
name/has:nicole=0.05 name/in:repeater=0.05 name/in:4xl=0.05 name/in:dyn=0.05 organizer#seen:0=0.05
organizer#in:content=0.05 organizer#withHeadline:2=0.05 phrase/in:width=0.05 phrase/colonAtEnd=0.05
phrase/labelled+likeTitle:1=0.05 phrase/digits:1=0.05 phrase/labelled+fromHeadline:6=0.05 phrase/fromHeadline:8=0.05
phrase/labelled+words:3=0.05 phrase/labelled+within:li=0.05 phrase/has:post=0.05 phrase/has:like=0.05
phrase/in:search=0.05 phrase/labelled+tag:dd=0.05 phrase/in:post=0.05 phrase/in:toggle=0.05 phrase/has:best=0.05
phrase/has:also=0.05 phrase/in:scroll=0.05 phrase/has:up=0.05 phrase/has:stories=0.05 author#previous:end:tight=0.05
author#lead:other=0.05 author#in:show=0.05 author#hasSite=0.05 author#form:firstPart=0.05 author#under:false:3=0.05
author#fromHeadline:-5=0.05 author#labelled+next:all=0.05 author#is:hinted:best1=0.05 author#alsoShown:2=0.05
author#next:end:tight=0.05 author#echo:linked=0.05 author#is:classed:tier:label=0.05 author#icon:own=0.05
author#has:e=0.05 author#labelled+fromHeadline:-1=0.05 author#has:c=0.05 author#in:columns=0.05 author#in:links=0.05
author#in:sidebar=0.05 author#in:video=0.05 author#in:justify=0.05 author#in:bold=0.05 author#has:scott=0.05
author#has:peter=0.05 author#in:underline=0.05 author#in:html=0.05 author#in:txt=0.05 author#has:york=0.05
author#in:vertical=0.05 author#has:model=0.05 author#in:dark=0.05 author#in:textwidget=0.05 author#in:callout=0.05
author#has:nicole=0.05 author#in:repeater=0.05 author#in:dyn=0.05 date/comma=0.05 date/previous:end=0.05
date/previous:other:even=0.05 date/previous:even=0.05 date/in:layout=0.05 date/inNamed:inside=0.05
date/is:classed:tier:label=0.05 date/in:hero=0.05 date/in:first=0.05 date/in:global=0.05 date#texts:0=0.05
date#slotSame:none=0.05 date#labelled+tag:a=0.05 date#labelled+bare=0.05 date#previous:size:2=0.05 date#in:layout=0.05
date#fits:1=0.05 date#in:wrap=0.05 date#fromHeadline:-4=0.05 date#alsoShown:2=0.05 date#echo:meta=0.05
date#in:first=0.05 date#in:global=0.05 publisher#twins:2=0.05 publisher#withHeadline:1=0.05 isbn#labelled+length:2=0.05
money/next:size:4=0.05 money/previous:own=0.05 money/fromHeadline:-6=0.05 money/fits:3=0.05 money/in:row=0.05
money/in:meta:price=0.05 price#next:size:4=0.05 price#form:labelled=0.05 price#next:label=0.05
price#fromHeadline:-4=0.05 price#in:meta:price=0.05 pages#tier:own=0.05 pages#labelled+form:whole=0.05
review_count#tier:name=0.05 review_count#alsoShown:1=0.05 review_count#rivals:2=0.05 category#labelled+digits:0=0.05
category#labelled+twins:0=0.05 category#form:labelled=0.05 category#in:overlay=0.05 category#in:horizontal=0.05
category#previous:name=0.05 category#has:design=0.05 category#in:template=0.05 category#in:title=0.05
category#withHeadline:4=0.05 category#in:items=0.05 category#in:flex=0.05 category#has:software=0.05
category#in:linked:section=0.05 illustrator#twins:4=0.05 year/withHeadline:7=0.05 servings#previous:all=0.05
servings#previous:size:0=0.05 place/line:true:true=0.05 place/labelled+likeTitle:1=0.05
place/labelled+line:true:true=0.05 place/self:inside=0.05 place/in:content=0.05 place/labelled+comma=0.05
place/in:title=0.05 place/inTitle1:1=0.05 location#inTitle0=0.05 location#tag:a=0.05 location#fromHeadline:0=0.05
location#fromHeadline:1=0.05 code/is:plain:best0=0.05 code/order:1=0.05 code/lead=0.05 code/lead:first=0.05
code/labelled+withHeadline:4=0.05 code/in:summary=0.05 bedrooms#slotSame:some=0.05 bedrooms#trail=0.05
area#tier:own=0.05 volume#none=0.05 language#lower=0.05 time/slotOn:some=0.05 time/slotOn:all=0.05 time/fits:3=0.05
performer#withHeadline:1=0.05 performer#fromHeadline:1=0.05 material#inTitle0=0.05 material#inTitle1=0.05
country#length:3=0.05 country#words:2=0.05 country#within:p=0.05 number/slotSame:all=0.05 number/withHeadline:6=0.05
number/under:false:0=0.05 number/form:declared=0.05 number/key=0.05 number/fits:3=0.05 rating#fromHeadline:8=0.05
rating#trail=0.05 rating#key:own=0.05 age#none=0.05 transmission#none=0.05 length#none=0.05
items/labelled+fromHeadline:3=0.05 items/labelled+next:other=0.05 items/next:control=0.05 items/labelled+words:4=0.05
items/previous:whole:even=0.05 items/in:block=0.05 items/next:end:tight=0.05 ingredients#is:classed:tier:name=0.05
ingredients#linked:0=0.05 ingredients#texts:4=0.05 ingredients#labelled+texts:2=0.05 ingredients#next:size:1=0.05
ingredients#under:true:false=0.05 ingredients#key:whole=0.05 ingredients#labelled+region:aside=0.05
ingredients#labelled+words:4=0.05 ingredients#in:items=0.05 team#length:3=0.05 sku#element=0.05 sku#named:end=0.05
sku#is:labelled:tier:own=0.05 sku#tier:akin=0.05 sku#labelled+digits:3=0.05 sku#rivals:3=0.05 sku#tier:label=0.05
sku#within:p=0.05 sku#echo:attribute=0.05 sku#fits:2=0.05 brand#withHeadline:9=0.05 brand#labelled+texts:0=0.05
brand#labelled+lines:false=0.05 brand#fromHeadline:-2=0.05 brand#items:1=0.05 brand#previous:whole=0.05
brand#under:false:0=0.05 width#digits:3=0.05 stock/texts:0=0.05 features#fromHeadline:1=0.05
cook_time#labelled+line:false:true=0.05 cuisine#none=0.05 phone/previous=0.05 phone/previous:tight=0.05
phone/previous:all=0.05 phone/previous:size:0=0.05 phone/fits:3=0.05 phone/rivals:1=0.05 phone/region:footer=0.05
rooms#none=0.05 passages/words:4=0.05 passages/in:hidden=0.05 passages/in:info=0.05 passages/term=0.05
passages/named:name=0.05 passages/labelled+fromHeadline:4=0.05 passages/in:desktop=0.05 passages/previous:whole=0.05
passages/covers:2=0.05 passages/labelled+twins:4=0.05 passages/fromHeadline:-4=0.05
passages/labelled+withHeadline:5=0.05 passages/in:link=0.05 passages/in:white=0.05 passages/seen:2=0.05
passages/in:instructions=0.05 paragraphs#is:plain:undefined=0.05 paragraphs#next:unknown=0.05
paragraphs#fromHeadline:-4=0.05 paragraphs#in:inner=0.05 paragraphs#in:body=0.05 paragraphs#itemLength:5=0.05
instructions#in:hidden=0.05 instructions#in:info=0.05 instructions#fromHeadline:4=0.05
instructions#labelled+fromHeadline:4=0.05 instructions#labelled+shown:2=0.05 instructions#items:2=0.05
instructions#items:3=0.05 instructions#covers:3=0.05 instructions#self:whole=0.05 instructions#labelled+twins:4=0.05
instructions#labelled+comma=0.05 instructions#is:labelled:tier:label=0.05 instructions#labelled+withHeadline:5=0.05
instructions#in:body=0.05 instructions#in:white=0.05 instructions#ofContent:4=0.05 instructions#in:instructions=0.05
updated#shown:1=0.05 updated#after:1=0.05 updated#fits:3=0.05 updated#order:1=0.05 updated#order:3=0.05
updated#earliest=0.05 total_time#is:labelled:tier:own=0.05 total_time#labelled+likeTitle:0=0.05 total_time#term=0.05
mpn#none=0.05 image/lower=0.05 image/named:own=0.05 image/colon=0.05 image/form:declared=0.05 image/key=0.05
image/in:blog=0.05 image#shown:2=0.05 image#region:related=0.05 image#key:name=0.05 image#region:promotion=0.05
image#in:blog=0.05 has:music=0.06 rivals:3=0.06 in:full=0.06 precedes:0=0.06 in:image=0.06 key:end:meta=0.06
in:links=0.06 in:lightbox=0.06 has:culture=0.06 in:filter=0.06 has:complete=0.06 in:datetime=0.06 in:grey=0.06
has:health=0.06 in:settings=0.06 has:mix=0.06 in:accordion=0.06 in:html=0.06 in:variant=0.06 in:authors=0.06
has:hot=0.06 labelled+within:label=0.06 has:weight=0.06 in:constrained=0.06 in:copy=0.06 in:recipes=0.06
has:vanilla=0.06 has:started=0.06 has:wedding=0.06 in:linked:founding=0.06 title/fromHeadline:-7=0.06
title/labelled+digits:1=0.06 title/has:easy=0.06 title/previous:start=0.06 title/previous:start:loose=0.06
title/has:industry=0.06 title/inNamedBox:own=0.06 title/icon:name=0.06 title/in:non=0.06 title/in:short=0.06
title/in:floating=0.06 title/in:secondary=0.06 title/in:hed=0.06 title/in:audio=0.06 title#is:hinted:undefined=0.06
title#form:part=0.06 title#inNamedBox:end=0.06 title#overLead=0.06 title#overLead:all=0.06 title#has:easy=0.06
title#has:industry=0.06 title#inNamedBox:own=0.06 title#previous:label=0.06 title#labelled+tag:td=0.06
title#previous:other:loose=0.06 title#in:non=0.06 title#in:short=0.06 title#in:floating=0.06 title#in:secondary=0.06
title#in:hed=0.06 title#in:audio=0.06 term/labelled+region:own=0.06 term/previous:end=0.06 term/follows::=0.06
term/fromHeadline:5=0.06 term/holdsNamed=0.06 term/inNamedBox:akin=0.06 term/has:press=0.06 term/previous:name=0.06
term/in:image=0.06 term/in:status=0.06 term/withHeadline:3=0.06 term/in:component=0.06 term/in:related=0.06
term/in:meta=0.06 term/in:100=0.06 term/in:blue=0.06 term/in:module=0.06 term/has:let=0.06 term/in:linked:article=0.06
genre#words:1=0.06 genre#labelled+firstTwin=0.06 genre#sentences:0=0.06 genre#repeated:0=0.06 genre#item:li=0.06
genre#inNamed:whole=0.06 tags#named:end=0.06 tags#inNamed=0.06 count/twins:2=0.06 count/alsoShown:1=0.06
count/labelled+shown:2=0.06 count/before:2=0.06 count/labelled+next:whole=0.06 count/labelled+order:2=0.06
count/labelled+next:whole:tight=0.06 measure/fromHeadline:6=0.06 measure/under:true:false=0.06
measure/previous:even=0.06 measure/labelled+next:unknown=0.06 measure/fits:times2=0.06 duration#shown:1=0.06
prose/inTitle0=0.06 prose/is:plain:undefined=0.06 prose/slotOn:all=0.06 prose/in:image=0.06 prose/in:columns=0.06
prose/in:first=0.06 description#opensTitle0=0.06 description#withHeadline:1=0.06 description#named:whole=0.06
description#inNamed=0.06 description#under:false:0=0.06 description#under:true:0=0.06 description#in:image=0.06
description#in:columns=0.06 description#in:first=0.06 barcode/rivals:2=0.06 format#lines:false=0.06 format#shown:1=0.06
format#fromHeadline:5=0.06 name/labelled+likeTitle:1=0.06 name/hasSite=0.06 name/lines:true=0.06 name/holdsNamed=0.06
name/items:1=0.06 name/follows:by=0.06 name/has:games=0.06 name/lead:whole=0.06 name/has:le=0.06
name/key:end:attribute=0.06 name/precedes:|=0.06 name/tag:h5=0.06 name/in:max=0.06 name/has:t=0.06 name/in:end=0.06
name/has:zach=0.06 name/has:andrew=0.06 name/has:emily=0.06 name/in:regular=0.06 name/has:value=0.06
name/in:opacity=0.06 name/has:expert=0.06 name/in:ease=0.06 name/in:out=0.06 name/in:newsletter=0.06
name/in:separate=0.06 name/in:400=0.06 name/in:typography=0.06 organizer#in:menu=0.06 phrase/length:3=0.06
phrase/labelled+twins:2=0.06 phrase/has:based=0.06 phrase/labelled+twins:3=0.06 phrase/region:undefined=0.06
phrase/inNamed:word=0.06 phrase/labelled+tag:h1=0.06 phrase/in:tag=0.06 phrase/labelled+tag:h3=0.06
phrase/in:style=0.06 phrase/in:jump=0.06 author#next:other:loose=0.06 author#labelled+region:own=0.06
author#lead:other:first=0.06 author#previous:control=0.06 author#afterNumber=0.06 author#unseen:0=0.06
author#next:whole=0.06 author#labelled+next:size:4=0.06 author#labelled+line:false:false=0.06
author#previous:start:tight=0.06 author#in:full=0.06 author#within:p=0.06 author#key:start=0.06 author#in:font=0.06
author#precedes:|=0.06 author#has:t=0.06 author#in:pull=0.06 author#has:andrew=0.06 author#has:emily=0.06
author#has:green=0.06 author#in:regular=0.06 author#has:expert=0.06 author#in:duration=0.06 author#in:out=0.06
author#in:separate=0.06 author#in:400=0.06 author#in:typography=0.06 date/texts:0=0.06 date/tier:own=0.06
date/is:hinted:best0=0.06 date/term=0.06 date/self:other=0.06 date/after:2=0.06 date/before:2=0.06
date/labelled+bare=0.06 date/in:content=0.06 date/previous:size:2=0.06 date/labelled+line:true:false=0.06
date/fromHeadline:-4=0.06 date/in:with=0.06 date/in:pub=0.06 date#slotOn:none=0.06 date#in:main=0.06
date#is:hinted:tier:own=0.06 date#is:hinted:best0=0.06 date#rivals:4=0.06 date#labelled+comma=0.06 date#in:with=0.06
date#in:text=0.06 date#in:hero=0.06 date#echo:state=0.06 publisher#form:whole=0.06 publisher#labelled+texts:0=0.06
publisher#labelled+lines:false=0.06 publisher#labels:1=0.06 publisher#labelled+likeTitle:0=0.06
publisher#next:other:even=0.06 money/element=0.06 money/next:own=0.06 money/previous:marked=0.06
money/precedes:undefined=0.06 money/tag:p=0.06 money/next:label=0.06 money/previous:label=0.06
money/is:plain:best3=0.06 money/linked:nth:0=0.06 price#words:1=0.06 price#slotOn:all=0.06
price#precedes:undefined=0.06 price#region:aside=0.06 price#key:whole=0.06 price#previous:label=0.06
price#named:label=0.06 price#key:own=0.06 review_count#fromHeadline:1=0.06 review_count#trail=0.06
category#inTitle0:0=0.06 category#named:own=0.06 category#likeTitle:2=0.06 category#labelled+line:false:true=0.06
category#follows::=0.06 category#precedes:undefined=0.06 category#after:2=0.06 category#is:classed:best1=0.06
category#labelled+fromHeadline:7=0.06 category#labelled+comma=0.06 category#inTitle1:1=0.06 category#in:element=0.06
category#source:state=0.06 category#key:state=0.06 category#inNamedPart:start=0.06 category#in:blog=0.06
category#in:linked:article=0.06 illustrator#element=0.06 illustrator#is:plain=0.06 illustrator#is:plain:undefined=0.06
year#texts:0=0.06 year#lines:false=0.06 place/tag:a=0.06 place/texts:2=0.06 place/digits:1=0.06
place/withHeadline:6=0.06 place/is:classed:best1=0.06 location#region:own=0.06 location#slotOn:all=0.06
code/is:hinted=0.06 reference#seen:0=0.06 journal#valueOn:some=0.06 language#tier:own=0.06 time/tag:time=0.06
performer#texts:2=0.06 material#inHeadline=0.06 number/fromHeadline:8=0.06 number/afterNumber=0.06
number/in:reviews=0.06 rating#twins:4=0.06 cast#previous=0.06 cast#itemLength:1=0.06 status#fromHeadline:1=0.06
platform#counted:0=0.06 platform#sentences:0=0.06 platform#labels:0=0.06 platform#repeated:0=0.06
floor#slotSame:none=0.06 items/inTitle0=0.06 items/inTitle0:0=0.06 items/labelled+next:other:loose=0.06
items/labelled+likeTitle:2=0.06 items/next:tight=0.06 items/labelled+texts:2=0.06 items/next:size:1=0.06
items/key:whole=0.06 items/in:row=0.06 items/in:col=0.06 items/item:em=0.06 ingredients#sentence=0.06
ingredients#labelled+likeTitle:2=0.06 ingredients#withHeadline:6=0.06 ingredients#labelled+texts:1=0.06
ingredients#in:left=0.06 ingredients#previousFilled:own=0.06 ingredients#in:row=0.06 team#lines:false=0.06
team#region:own=0.06 team#inTitle0:2=0.06 team#likeTitle:2=0.06 engine#digits:2=0.06 sku#slotOn:none=0.06
sku#twins:0=0.06 sku#length:2=0.06 sku#is:classed=0.06 sku#digits:3=0.06 dimensions#none=0.06 brand#term=0.06
brand#repeated:0=0.06 brand#is:hinted:best2=0.06 brand#in:label=0.06 availability#seen:0=0.06 availability#stated=0.06
features#inTitle0=0.06 features#element=0.06 features#inSummary=0.06 features#inTitle1=0.06 speed#seen:0=0.06
cook_time#labelled+element=0.06 cook_time#previous:all=0.06 cook_time#labelled+likeTitle:0=0.06
cook_time#previous:size:0=0.06 cook_time#term=0.06 cook_time#self:other=0.06 cuisine#previous:own=0.06
phone/labelled+texts:0=0.06 phone/labelled+lines:false=0.06 phone/is:labelled=0.06 phone/is:labelled:best0=0.06
phone/is:classed:tier:name=0.06 phone#texts:0=0.06 phone#lines:false=0.06 phone#tier:own=0.06 issue#none=0.06
passages/line:true:true=0.06 passages/named=0.06 passages/previous:own=0.06 passages/in:thumbnail=0.06
passages/is:labelled:tier:label=0.06 passages/icon:whole=0.06 passages/in:page=0.06 passages/in:sticky=0.06
passages/in:element=0.06 passages/in:format=0.06 passages/in:start=0.06 passages/in:preparation=0.06
paragraphs#next=0.06 paragraphs#next:loose=0.06 paragraphs#digits:2=0.06 paragraphs#next:all=0.06
paragraphs#covers:1=0.06 paragraphs#in:column=0.06 paragraphs#next:name=0.06 paragraphs#in:mobile=0.06
instructions#lines:false=0.06 instructions#in:desktop=0.06 instructions#previous:size:2=0.06
instructions#previous:even=0.06 instructions#in:font=0.06 instructions#labelled+tag:p=0.06
instructions#in:preparation=0.06 updated#texts:0=0.06 updated#lines:false=0.06 updated#line:true:true=0.06
updated#fromHeadline:3=0.06 updated#key:whole=0.06 updated#rivals:3=0.06 updated#source:linked=0.06
updated#linked:nth:0=0.06 updated#key:linked=0.06 updated#key:whole:linked=0.06 image/region:own=0.06
image/key:name=0.06 image/in:fluid=0.06 image/is:classed:best3=0.06 image/in:attachment=0.06 image#named:inside=0.06
image#echo:meta=0.06 image#in:fluid=0.06 image#in:attachment=0.06 image#file:undefined=0.06 lead:other=0.07
has:all=0.07 unseen:2=0.07 has:your=0.07 has:production=0.07 labelled+within:td=0.07 labelled+length:1=0.07
has:fish=0.07 icon:label=0.07 in:page=0.07 in:cta=0.07 has:blog=0.07 in:current=0.07 in:clearfix=0.07
key:whole:meta=0.07 in:gallery=0.07 in:has=0.07 in:attribution=0.07 in:gray=0.07 next:rival=0.07 has:modern=0.07
in:product=0.07 has:security=0.07 in:result=0.07 in:pointer=0.07 has:contributor=0.07 in:cursor=0.07 precedes:cm=0.07
in:subheading=0.07 has:air=0.07 in:ancestor=0.07 has:homemade=0.07 in:boxed=0.07 in:words=0.07 title/region:own=0.07
title/withHeadline:1=0.07 title/is:classed:tier:own=0.07 title/named:akin=0.07 title/previous:whole=0.07
title/fromHeadline:-5=0.07 title/previous:even=0.07 title/previous:size:4=0.07 title/overLead=0.07
title/overLead:tight=0.07 title/overLead:all=0.07 title/echo:later=0.07 title/trail:other=0.07
title/overLead:whole=0.07 title/previous:whole:even=0.07 title/named:start=0.07 title/has:us=0.07
title/inNamed:label=0.07 title/region:undefined=0.07 title/inTitle1:0=0.07 title/follows:|=0.07
title/in:meta:twitter=0.07 title/seen:2=0.07 title/has:at=0.07 title/has:updates=0.07 title/in:display=0.07
title/has:pancakes=0.07 title#capitals=0.07 title#tag:strong=0.07 title#fromHeadline:6=0.07 title#digits:1=0.07
title#under:false:true=0.07 title#fromHeadline:-5=0.07 title#withHeadline:7=0.07 title#labelled+next:unknown=0.07
title#is:labelled:tier:label=0.07 title#has:us=0.07 title#holdsNamed:inside=0.07 title#follows:|=0.07
title#in:meta:twitter=0.07 title#has:at=0.07 title#has:updates=0.07 title#has:pancakes=0.07 term/inTitle0:0=0.07
term/comma=0.07 term/labelled+length:2=0.07 term/labelled+tag:a=0.07 term/before:1=0.07 term/labelled+next:end=0.07
term/form:opening=0.07 term/inNamedBox:whole=0.07 term/labelled+fromHeadline:7=0.07 term/is:labelled:tier:label=0.07
term/previous:size:3=0.07 term/has:out=0.07 term/has:faq=0.07 term/in:center=0.07 term/icon:own=0.07
term/in:current=0.07 term/in:categories=0.07 term/in:parent=0.07 term/in:none=0.07 term/has:english=0.07
term/in:gray=0.07 term/in:grey=0.07 term/in:out=0.07 genre#digits:0=0.07 genre#slotOn:all=0.07 genre#slotSame:none=0.07
tags#under:false:0=0.07 tags#under:false:false=0.07 tags#none=0.07 count/fromHeadline:9=0.07 count/trail:own=0.07
episodes#words:1=0.07 episodes#digits:3=0.07 episodes#before:2=0.07 episodes#is:plain:best3=0.07
measure/is:classed:tier:own=0.07 measure/labelled+withHeadline:9=0.07 measure/previous:marked=0.07 measure/key=0.07
measure/labelled+twins:4=0.07 measure/order:1=0.07 measure/labelled+next:tight=0.07
measure/labelled+next:whole:tight=0.07 measure/in:text=0.07 measure/labelled+tag:dd=0.07 duration#words:1=0.07
duration#length:2=0.07 prose/in:info=0.07 prose/opensTitle0=0.07 prose/in:type=0.07 prose/labelled+apart=0.07
prose/withHeadline:8=0.07 prose/in:sticky=0.07 description#in:info=0.07 description#named:own=0.07
description#in:type=0.07 description#withHeadline:8=0.07 description#in:sticky=0.07 format#withHeadline:5=0.07
name/has:this=0.07 name/next:inside:tight=0.07 name/in:desktop=0.07 name/labelled+next=0.07
name/labelled+next:some=0.07 name/in:column=0.07 name/within:td=0.07 name/has:music=0.07 name/holdsNamed:whole=0.07
name/in:group=0.07 name/inTitle1:1=0.07 name/key:whole:meta=0.07 name/in:control=0.07 name/in:700=0.07
name/in:nowrap=0.07 name/in:prose=0.07 name/in:media=0.07 name/in:author=0.07 name/in:collection=0.07
name/in:variant=0.07 name/has:index=0.07 name/in:500=0.07 name/in:800=0.07 name/has:shipping=0.07 name/has:bell=0.07
phrase/has:more=0.07 phrase/labelled+twins:1=0.07 phrase/fromHeadline:9=0.07 phrase/labelled+likeTitle:3=0.07
phrase/previous:whole:tight=0.07 phrase/in:layout=0.07 phrase/inNamedPart:word=0.07 phrase/within:h2=0.07
phrase/previous:other:loose=0.07 phrase/in:title=0.07 phrase/inNamed:own=0.07 phrase/under:true:3=0.07
phrase/in:section=0.07 phrase/region:main=0.07 phrase/in:min=0.07 phrase/in:panel=0.07 phrase/labelled+tag:h4=0.07
phrase/has:subscription=0.07 phrase/has:research=0.07 author#withHeadline:1=0.07 author#labelled+firstTwin=0.07
author#next:inside:tight=0.07 author#sentences:0=0.07 author#under:false:true=0.07 author#follows:by=0.07
author#labelled+next:size:0=0.07 author#withHeadline:2=0.07 author#in:small=0.07 author#inSummary=0.07
author#inNamed:start=0.07 author#labelled+within:p=0.07 author#tag:h5=0.07 author#labelled+withHeadline:2=0.07
author#in:700=0.07 author#in:end=0.07 author#in:nowrap=0.07 author#link:whole=0.07 author#in:gray=0.07
author#in:collection=0.07 author#has:index=0.07 author#in:credit=0.07 author#in:opacity=0.07 author#in:800=0.07
author#in:ease=0.07 author#has:bell=0.07 author#in:4xl=0.07 date/slotOn:none=0.07 date/slotSame:none=0.07
date/labelled+line:false:true=0.07 date/labelled+tag:a=0.07 date/after:4=0.07 date/labelled+shown:3=0.07
date/alsoShown:2=0.07 date/labelled+order:0=0.07 date/linked:nth:0=0.07 date/in:font=0.07 date/echo:attribute=0.07
date/in:publish=0.07 date#previous=0.07 date#previous:own=0.07 date#previous:size:1=0.07 date#previous:unknown=0.07
date#labelled+line:false:true=0.07 date#is:classed:tier:name=0.07 date#alsoShown:1=0.07 date#lead:label=0.07
date#in:font=0.07 date#in:article=0.07 date#tag:h5=0.07 date#in:card=0.07 date#in:pub=0.07 date#in:publish=0.07
publisher#length:3=0.07 money/texts:0=0.07 money/fromHeadline:3=0.07 money/form:labelled=0.07 money/inNamedBox:end=0.07
money/fromHeadline:-4=0.07 money/inTitle1=0.07 money/echo:meta=0.07 money/withHeadline:3=0.07
price#line:true:false=0.07 price#slotSame:none=0.07 price#after:0=0.07 price#under:false:true=0.07 prep_time#none=0.07
review_count#is:hinted=0.07 review_count#afterNumber=0.07 review_count#withHeadline:8=0.07
review_count#withHeadline:4=0.07 category#likeTitle:3=0.07 category#labelled+bare=0.07 category#has:press=0.07
category#named:start=0.07 category#within:p=0.07 category#linked:nth:0=0.07 category#withHeadline:2=0.07
category#in:current=0.07 category#in:parent=0.07 category#in:size=0.07 illustrator#texts:0=0.07 code/slotOn:none=0.07
code/named:own=0.07 code/previous:tight=0.07 code/labelled+order:2=0.07 code/is:classed:tier:label=0.07
code/labelled+form:labelled=0.07 reference#lines:false=0.07 reference#element=0.07 bathrooms#tier:label=0.07
journal#capitals=0.07 journal#alsoShown:1=0.07 performer#withHeadline:3=0.07 material#inTitle0:0=0.07
material#inTitle1:0=0.07 country#fromHeadline:3=0.07 country#region:aside=0.07 number/words:1=0.07
number/labelled+twins:0=0.07 number/digits:3=0.07 number/twins:4=0.07 number/trail=0.07 number/key:own=0.07
number/withHeadline:4=0.07 rating#line:false:false=0.07 rating#afterNumber=0.07 cast#items:2=0.07 size#none=0.07
certificate#none=0.07 status#tier:own=0.07 items/texts:0=0.07 items/words:3=0.07 items/length:4=0.07
items/labelled+texts:1=0.07 items/in:thumbnail=0.07 items/in:category=0.07 items/labelled+region:aside=0.07
items/has:de=0.07 items/inTitle1:0=0.07 items/item:p=0.07 ingredients#bare=0.07 ingredients#covers:all=0.07
ingredients#tag:p=0.07 ingredients#in:thumbnail=0.07 ingredients#previous:label=0.07 ingredients#withHeadline:5=0.07
ingredients#holdsNamed:inside=0.07 team#form:whole=0.07 team#apart=0.07 team#texts:0=0.07 team#element=0.07
sku#is:plain:best0=0.07 sku#length:3=0.07 sku#labelled+form:whole=0.07 sku#previous:own=0.07 sku#previous:marked=0.07
sku#labelled+length:2=0.07 sku#labelled+order:2=0.07 color#none=0.07 brand#texts:0=0.07 brand#words:2=0.07
brand#labelled+form:whole=0.07 brand#is:labelled:tier:own=0.07 brand#labelled+twins:0=0.07 brand#labelled+twins:2=0.07
brand#withDigit:2=0.07 brand#in:form=0.07 brand#within:h1=0.07 stock/withHeadline:7=0.07 availability#element=0.07
availability#line:true:false=0.07 availability#named=0.07 availability#named:own=0.07 availability#named:whole=0.07
availability#is:classed:best1=0.07 height#tier:own=0.07 height#is:classed=0.07 height#is:classed:tier:own=0.07
height#alsoShown:0=0.07 height#form:declared=0.07 height#key=0.07 height#linked:nth:0=0.07 height#key:own=0.07
features#inHeadline=0.07 features#slotOn:all=0.07 speed#term=0.07 cuisine#labelled+form:whole=0.07
cuisine#inNamed:own=0.07 phone/tag:li=0.07 phone/tier:label=0.07 phone#element=0.07 passages/valueOn:none=0.07
passages/named:end=0.07 passages/is:plain:best1=0.07 passages/unseen:0=0.07 passages/under:true:true=0.07
passages/self:whole=0.07 passages/in:grid=0.07 passages/is:hinted:best1=0.07 passages/is:hinted:tier:name=0.07
passages/is:plain:best2=0.07 passages/in:font=0.07 passages/in:sidebar=0.07 passages/in:story=0.07
passages/in:standard=0.07 passages/in:the=0.07 paragraphs#region:own=0.07 paragraphs#named:own=0.07
paragraphs#slotSame:none=0.07 paragraphs#inNamedBox:end=0.07 paragraphs#in:wrapper=0.07 paragraphs#item:strong=0.07
instructions#texts:1=0.07 instructions#valueOn:none=0.07 instructions#labelled+region:own=0.07
instructions#region:aside=0.07 instructions#tier:name=0.07 instructions#withHeadline:6=0.07
instructions#under:true:2=0.07 instructions#previousFilled:whole=0.07 instructions#holdsNamed:label=0.07
instructions#in:link=0.07 instructions#in:element=0.07 image/region:related=0.07 image/in:type=0.07
image/region:promotion=0.07 image/file:undefined=0.07 image#in:type=0.07 image#named:start=0.07
image#region:dialog=0.07 capitals=0.08 labelled+element=0.08 within:h3=0.08 form:list=0.08 inNamedBox:end=0.08
has:post=0.08 holdsNamed:start=0.08 has:us=0.08 in:margin=0.08 precedes:x=0.08 in:text=0.08 in:meta:og=0.08
in:meta:title=0.08 inTitle1:1=0.08 belowNeighbour=0.08 in:fixed=0.08 in:cart=0.08 in:new=0.08 in:policy=0.08
has:david=0.08 has:product=0.08 in:scroll=0.08 in:decoration=0.08 has:hr=0.08 has:zucchini=0.08 file:jpg=0.08
file:jpeg=0.08 title/words:3=0.08 title/digits:2=0.08 title/is:hinted:undefined=0.08 title/inNamedBox:end=0.08
title/inNamedPart=0.08 title/under:false:2=0.08 title/has:s=0.08 title/has:short=0.08 title/previous:other:loose=0.08
title/inTitle1=0.08 title/in:text=0.08 title/has:r=0.08 title/in:cont=0.08 title/in:section=0.08 title/in:article=0.08
title/in:standard=0.08 title/in:gap=0.08 title#inTitle0:3=0.08 title#is:plain:best1=0.08 title#under:false:false=0.08
title#has:s=0.08 title#labelled+twins:4=0.08 title#inNamed:whole=0.08 title#named:start=0.08 title#holdsNamed:own=0.08
title#has:short=0.08 title#sign=0.08 title#inSummary=0.08 title#has:r=0.08 title#in:cont=0.08 title#in:article=0.08
title#in:standard=0.08 title#in:gap=0.08 term/fromHeadline:-1=0.08 term/in:main=0.08 term/fromHeadline:6=0.08
term/labelled+next:other=0.08 term/previous:other:even=0.08 term/linked:1=0.08 term/labelled+next:control=0.08
term/is:hinted:best1=0.08 term/has:planning=0.08 term/has:get=0.08 term/in:listing=0.08 genre#tier:own=0.08
genre#labelled+tag:a=0.08 genre#itemLength:1=0.08 genre#linked:1=0.08 genre#tier:akin=0.08 genre#echo:meta=0.08
tags#labelled+line:true:true=0.08 tags#holdsNamed=0.08 count/labelled+line:true:true=0.08
count/labelled+next:other=0.08 count/labelled+next:other:loose=0.08 count/fromHeadline:7=0.08 count/labelled+apart=0.08
count/icon=0.08 count/in:column=0.08 count/inNamed:whole=0.08 count/order:2=0.08 count/labelled+next:name=0.08
count/inNamed:label=0.08 measure/after:2=0.08 measure/previous:start=0.08 measure/previous:start:tight=0.08
measure/rivals:0=0.08 duration#follows:undefined=0.08 prose/withHeadline:1=0.08 prose/named:whole=0.08
prose/inNamed=0.08 prose/under:false:0=0.08 prose/under:true:0=0.08 prose/in:view=0.08 prose/previous:label=0.08
prose/in:template=0.08 prose/in:summary=0.08 prose/in:flex=0.08 description#previous:size:1=0.08
description#inTitle0:3=0.08 description#in:view=0.08 description#inNamedBox:name=0.08 description#in:template=0.08
description#in:summary=0.08 description#in:flex=0.08 description#echo:state=0.08 barcode/after:0=0.08
barcode/labelled+bare=0.08 barcode/form:match=0.08 name/texts:3=0.08 name/labels:1=0.08 name/labelled+likeTitle:2=0.08
name/labelled+likeTitle:3=0.08 name/labelled+withHeadline:6=0.08 name/items:2=0.08 name/next:whole=0.08 name/icon=0.08
name/has:fish=0.08 name/echo:linked=0.08 name/in:nav=0.08 name/in:transition=0.08 name/in:policy=0.08 name/in:self=0.08
name/has:peter=0.08 name/in:check=0.08 name/key:start:state=0.08 name/in:break=0.08 name/in:root=0.08
name/in:strong=0.08 name/has:lauren=0.08 organizer#twins:0=0.08 organizer#in:page=0.08 phrase/sentence=0.08
phrase/self:other=0.08 phrase/previous:control=0.08 phrase/in:feature=0.08 phrase/in:category=0.08 phrase/in:list=0.08
phrase/in:cta=0.08 phrase/in:top=0.08 phrase/labelled+tag:strong=0.08 phrase/labelled+next:word=0.08
phrase/labelled+region:main=0.08 phrase/has:community=0.08 phrase/has:breakfast=0.08 author#texts:0=0.08
author#valueOn:none=0.08 author#lower=0.08 author#next=0.08 author#labelled+element=0.08 author#labels:1=0.08
author#after:0=0.08 author#follows::=0.08 author#next:tight=0.08 author#labelled+next:end=0.08
author#labelled+next:some=0.08 author#inNamedBox:end=0.08 author#in:primary=0.08 author#in:text=0.08
author#labelled+region:promotion=0.08 author#in:article=0.08 author#in:transition=0.08 author#in:max=0.08
author#in:entry=0.08 author#in:media=0.08 author#in:variant=0.08 author#in:500=0.08 author#in:root=0.08
author#has:lauren=0.08 date/in:main=0.08 date/is:hinted:tier:own=0.08 date/previous=0.08 date/digits:2=0.08
date/alsoShown:1=0.08 date/rivals:2=0.08 date/fits:1=0.08 date/in:inline=0.08 date/in:header=0.08 date/in:sidebar=0.08
date/in:auto=0.08 date/echo:state=0.08 date#labelled+next:other=0.08 date#tag:small=0.08 date#tier:name=0.08
date#previous:whole:tight=0.08 date#fits:3=0.08 date#fromHeadline:-3=0.08 date#in:inline=0.08
date#region:promotion=0.08 date#in:sidebar=0.08 date#in:auto=0.08 publisher#words:1=0.08 money/line:true:true=0.08
money/likeTitle:3=0.08 money/next:start=0.08 money/region:aside=0.08 money/holdsNamed:end=0.08 money/key:whole=0.08
money/sign=0.08 money/key:own=0.08 money/inNamed:label=0.08 money/in:col=0.08 price#length:2=0.08 price#next:own=0.08
price#next:some=0.08 price#labelled+bare=0.08 price#fits:3=0.08 price#in:col=0.08 price#withHeadline:3=0.08
prep_time#labelled+texts:0=0.08 prep_time#previous:size:0=0.08 prep_time#term=0.08 prep_time#self:other=0.08
review_count#in:content=0.08 review_count#form:declared=0.08 category#shown:2=0.08 category#fromHeadline:7=0.08
category#fromHeadline:5=0.08 category#form:opening=0.08 category#icon=0.08 category#in:image=0.08
category#in:center=0.08 category#icon:inside=0.08 category#in:text=0.08 category#in:header=0.08
category#in:categories=0.08 category#in:none=0.08 category#has:get=0.08 illustrator#words:1=0.08
illustrator#twins:3=0.08 illustrator#bare=0.08 year#seen:0=0.08 servings#none=0.08 location#lines:false=0.08
location#is:classed=0.08 location#previous:all=0.08 code/named:end=0.08 code/labelled+length:2=0.08
code/labelled+twins:0=0.08 code/labelled+order:3=0.08 code/named:label=0.08 code/in:item=0.08 code/echo:attribute=0.08
reference#texts:0=0.08 performer#shown:1=0.08 number/trail:name=0.08 rating#withHeadline:1=0.08
rating#previous:other:tight=0.08 rating#after:4=0.08 rating#order:3=0.08 items/labelled+digits:1=0.08
items/previous:size:0=0.08 items/linked:0=0.08 items/in:grid=0.08 items/previousFilled:own=0.08
items/previous:label=0.08 items/withHeadline:5=0.08 items/inTitle1=0.08 items/in:border=0.08 items/in:before=0.08
items/in:images=0.08 items/in:hentry=0.08 ingredients#texts:0=0.08 ingredients#fromHeadline:2=0.08
ingredients#labelled+digits:1=0.08 ingredients#item:a=0.08 ingredients#in:content=0.08 ingredients#in:grid=0.08
ingredients#in:category=0.08 ingredients#previousFilled=0.08 ingredients#previousFilled:start=0.08
ingredients#labelled+length:5=0.08 ingredients#in:col=0.08 ingredients#item:p=0.08 ingredients#in:border=0.08
ingredients#in:hentry=0.08 sku#words:1=0.08 brand#link=0.08 stock/seen:0=0.08 stock/stated=0.08 phone/texts:0=0.08
phone/lines:false=0.08 phone/tier:own=0.08 phone#form:whole=0.08 postal_code#none=0.08 passages/length:4=0.08
passages/is:hinted:tier:own=0.08 passages/labelled+region:own=0.08 passages/digits:3=0.08 passages/region:aside=0.08
passages/withHeadline:6=0.08 passages/labelled+texts:3=0.08 passages/labelled+comma=0.08 passages/in:large=0.08
passages/labelled+tag:p=0.08 passages/in:scroll=0.08 paragraphs#in:main=0.08 paragraphs#lines:true=0.08
paragraphs#items:3=0.08 paragraphs#items:4=0.08 paragraphs#none=0.08 instructions#form:whole=0.08
instructions#words:3=0.08 instructions#words:4=0.08 instructions#length:4=0.08 instructions#labelled+digits:0=0.08
instructions#previous:size:1=0.08 instructions#under:false:0=0.08 instructions#labelled+texts:3=0.08
instructions#under:true:true=0.08 instructions#is:hinted:best1=0.08 instructions#previousFilled=0.08
instructions#is:hinted:tier:label=0.08 instructions#previousFilled:name=0.08 instructions#in:block=0.08
instructions#withHeadline:4=0.08 instructions#in:sticky=0.08 instructions#in:sidebar=0.08 instructions#echo:state=0.08
instructions#in:scroll=0.08 updated#after:2=0.08 updated#day=0.08 updated#linked:depth:0=0.08
updated#is:classed:best3=0.08 image/named:inside=0.08 image/in:medium=0.08 image/in:element=0.08 image#hasSite=0.08
image#in:medium=0.08 image#in:element=0.08 email/length:3=0.08 divided=0.09 labelled+likeTitle:0=0.09
labelled+length:3=0.09 labelled+next:end=0.09 labelled+next:control=0.09 previousFilled:whole=0.09 next:name=0.09
self:label=0.09 labelled+fromHeadline:-4=0.09 inNamedBox:name=0.09 in:items=0.09 in:subtitle=0.09 in:short=0.09
in:disc=0.09 in:web=0.09 in:semibold=0.09 in:break=0.09 has:insights=0.09 title/next:other:loose=0.09
title/tag:strong=0.09 title/previous:marked=0.09 title/form:part=0.09 title/withHeadline:8=0.09 title/after:1=0.09
title/has:i=0.09 title/words:5=0.09 title/in:inner=0.09 title/inTitle1:3=0.09 title/in:auto=0.09 title/in:panel=0.09
title/in:player=0.09 title#opensTitle0=0.09 title#labelled+firstTwin=0.09 title#opensWithLabel=0.09
title#labelled+apart=0.09 title#has:i=0.09 title#tag:h2=0.09 title#source:labelled=0.09 title#in:inner=0.09
title#in:text=0.09 title#in:section=0.09 title#in:auto=0.09 title#in:panel=0.09 title#echo:state=0.09
title#in:player=0.09 term/has:news=0.09 term/twins:1=0.09 term/is:hinted:best0=0.09 term/labelled+fromHeadline:4=0.09
term/labelled+next:some=0.09 term/link:end=0.09 term/labelled+next:own=0.09 term/in:default=0.09 term/in:list=0.09
term/in:description=0.09 term/has:e=0.09 term/in:links=0.09 term/in:auto=0.09 term/has:research=0.09 term/in:300=0.09
term/has:started=0.09 tags#labelled+lines:false=0.09 count/line:false:false=0.09 count/texts:2=0.09
count/labelled+line:false:true=0.09 count/precedes:undefined=0.09 count/labelled+fromHeadline:2=0.09
count/labelled+shown:3=0.09 count/labelled+next:size:0=0.09 count/labelled+fromHeadline:1=0.09 count/echo:state=0.09
measure/in:main=0.09 measure/alsoShown:0=0.09 measure/inNamed=0.09 measure/previous:whole:tight=0.09
measure/key:whole=0.09 measure/linked:depth:0=0.09 measure/in:col=0.09 measure/in:section=0.09 measure/in:link=0.09
duration#order:1=0.09 prose/named:own=0.09 prose/inTitle0:3=0.09 prose/in:grid=0.09 prose/in:header=0.09
prose/in:dek=0.09 description#next=0.09 description#previous=0.09 description#next:all=0.09 description#in:grid=0.09
description#inNamed:whole=0.09 description#length:7=0.09 description#in:header=0.09 description#in:dek=0.09
format#form:whole=0.09 format#slotOn:some=0.09 name/twins:2=0.09 name/tag:a=0.09 name/next:name=0.09
name/labelled+within:li=0.09 name/has:post=0.09 name/labelled+next:size:0=0.09 name/inTitle1:0=0.09 name/in:top=0.09
name/in:align=0.09 name/has:miller=0.09 name/in:middle=0.09 name/in:bylines=0.09 name/in:words=0.09
organizer#line:true:true=0.09 phrase/capitals=0.09 phrase/withHeadline:9=0.09 phrase/self:word=0.09
phrase/in:button=0.09 phrase/has:do=0.09 phrase/in:header=0.09 phrase/in:detail=0.09 author#region:aside=0.09
author#has:the=0.09 author#lead:whole=0.09 author#is:plain:best2=0.09 author#is:hinted:tier:label=0.09
author#tag:figcaption=0.09 author#is:classed:best2=0.09 author#in:self=0.09 author#item:strong=0.09
author#key:start:state=0.09 author#in:middle=0.09 author#in:absolute=0.09 author#in:break=0.09 author#in:strong=0.09
author#in:words=0.09 date/length:3=0.09 date/fromHeadline:1=0.09 date/previous:size:1=0.09 date/lead:label=0.09
date/labelled+comma=0.09 date/key:whole:linked=0.09 date/tag:h5=0.09 date/in:card=0.09 date/in:datetime=0.09
date/in:product=0.09 date/in:linked:founding=0.09 date#slotOn:all=0.09 date#is:labelled:tier:label=0.09
date#withHeadline:3=0.09 date#in:datetime=0.09 date#in:product=0.09 publisher#in:title=0.09 money/fromHeadline:2=0.09
money/previous:size:0=0.09 money/after:0=0.09 money/labelled+texts:1=0.09 money/in:text=0.09 money/none=0.09
price#fromHeadline:3=0.09 price#digits:3=0.09 price#nextFilled=0.09 price#inNamed:end=0.09 price#previous:whole=0.09
price#under:false:0=0.09 price#fromHeadline:-5=0.09 price#previous:even=0.09 price#source:meta=0.09
price#meta:depth:0=0.09 price#meta:nth:0=0.09 price#key:meta=0.09 review_count#fromHeadline:6=0.09
review_count#inNamedBox=0.09 review_count#order:0=0.09 category#has:news=0.09 category#is:plain:best0=0.09
category#is:hinted:best0=0.09 category#before:1=0.09 category#shown:3=0.09 category#region:aside=0.09
category#under:true:0=0.09 category#tag:p=0.09 category#labelled+within:li=0.09 category#source:linked=0.09
category#linked:depth:0=0.09 category#key:linked=0.09 category#has:e=0.09 category#has:research=0.09
category#has:started=0.09 illustrator#fromHeadline:2=0.09 illustrator#withHeadline:6=0.09 year/texts:0=0.09
year/lines:false=0.09 place/previous:marked=0.09 place/previous:size:1=0.09 place/is:hinted:tier:akin=0.09
code/form:whole=0.09 code/apart=0.09 code/labelled+element=0.09 code/labelled+shown:1=0.09
code/is:labelled:tier:own=0.09 code/previous:some=0.09 code/labelled+withHeadline:5=0.09 reference#form:whole=0.09
bathrooms#slotSame:some=0.09 area#none=0.09 employment_type#none=0.09 time/labelled+shown:1=0.09 time/labels:1=0.09
time/labelled+words:1=0.09 time/labelled+length:1=0.09 time/labelled+digits:3=0.09 series#seen:0=0.09
country#slotOn:all=0.09 number/line:false:false=0.09 number/withHeadline:1=0.09 number/alsoShown:0=0.09
rating#fromHeadline:1=0.09 network#term=0.09 status#lower=0.09 items/likeTitle:1=0.09 items/fromHeadline:1=0.09
items/digits:1=0.09 items/fromHeadline:4=0.09 items/labelled+form:list=0.09 items/tag:p=0.09
items/holdsNamed:inside=0.09 items/inNamed:label=0.09 items/in:text=0.09 items/has:cookie=0.09 items/in:style=0.09
items/in:standard=0.09 items/in:format=0.09 ingredients#length:2=0.09 ingredients#previous:size:0=0.09
ingredients#unseen:0=0.09 ingredients#inNamedBox=0.09 ingredients#inNamedBox:end=0.09 ingredients#has:cookie=0.09
ingredients#in:before=0.09 ingredients#in:images=0.09 team#capitals=0.09 engine#twins:4=0.09
sku#labelled+region:own=0.09 sku#previous:size:0=0.09 sku#named:whole=0.09 sku#alsoShown:0=0.09
sku#is:classed:tier:akin=0.09 sku#labelled+order:1=0.09 brand#twins:2=0.09 brand#likeTitle:3=0.09 brand#self:other=0.09
brand#in:footer=0.09 brand#inTitle1:1=0.09 brand#in:nav=0.09 stock/element=0.09 stock/next=0.09 stock/next:all=0.09
height#key:whole=0.09 height#source:linked=0.09 height#linked:depth:0=0.09 height#key:linked=0.09
height#key:whole:linked=0.09 features#texts:1=0.09 features#fromHeadline:2=0.09 features#none=0.09 phone/element=0.09
phone#apart=0.09 phone#seen:0=0.09 phone#tag:a=0.09 passages/is:hinted=0.09 passages/in:overflow=0.09
passages/previous:size:2=0.09 passages/under:true:2=0.09 passages/previous:even=0.09 passages/previousFilled:whole=0.09
passages/in:inner=0.09 passages/holdsNamed:label=0.09 passages/in:paragraph=0.09 paragraphs#divided=0.09
paragraphs#fromHeadline:2=0.09 paragraphs#form:list=0.09 paragraphs#sentences:2=0.09 paragraphs#length:7=0.09
instructions#texts:0=0.09 instructions#slotOn:some=0.09 instructions#is:hinted:tier:own=0.09
instructions#in:overflow=0.09 instructions#withDigit:1=0.09 instructions#in:layout=0.09 instructions#in:grid=0.09
instructions#labelled+length:6=0.09 instructions#tag:ol=0.09 instructions#itemLength:5=0.09
instructions#ofContent:2=0.09 updated#is:labelled:tier:own=0.09 updated#order:2=0.09 image/key:whole:meta=0.09
image/in:gallery=0.09 image/in:slide=0.09 image#tier:name=0.09 image#in:gallery=0.09 image#in:slide=0.09
image#width:5=0.09 in:box=0.1 previous:size:1=0.1 has:industry=0.1 in:contact=0.1 has:is=0.1 has:planning=0.1
in:create=0.1 in:global=0.1 in:builder=0.1 has:run=0.1 title/is:hinted:best0=0.1 title/inNamedBox:whole=0.1
title/labelled+twins:4=0.1 title/in:thumbnail=0.1 title/againstLinked=0.1 title/holdsNamed:inside=0.1 title/in:col=0.1
title/in:fixed=0.1 title/in:clearfix=0.1 title/has:hot=0.1 title#length:6=0.1 title#is:hinted:best0=0.1
title#form:firstPart=0.1 title#withHeadline:8=0.1 title#inNamedBox=0.1 title#in:thumbnail=0.1 title#againstLinked=0.1
title#in:col=0.1 title#in:fixed=0.1 title#in:clearfix=0.1 title#has:hot=0.1 term/in:box=0.1 term/previous:size:0=0.1
term/labelled+apart=0.1 term/counted:0=0.1 term/withDigit:0=0.1 term/item:a=0.1 term/previous:whole=0.1
term/previous:whole:tight=0.1 term/in:breadcrumbs=0.1 term/in:middle=0.1 genre#labelled+lines:false=0.1
genre#previous:size:0=0.1 genre#counted:0=0.1 genre#withDigit:0=0.1 tags#covers:all=0.1 count/named:own=0.1
count/under:false:4=0.1 count/form:declared=0.1 count/trail:label=0.1 count/in:full=0.1 measure/inHeadline=0.1
measure/previous:own=0.1 measure/previous:size:0=0.1 measure/labelled+order:1=0.1 measure/labelled+next:rival=0.1
prose/in:width=0.1 prose/previous:size:1=0.1 prose/echo:state=0.1 description#in:width=0.1 description#named:end=0.1
description#tag:h3=0.1 description#next:tight=0.1 description#inNamed:own=0.1 name/words:1=0.1
name/labelled+line:false:true=0.1 name/within:a=0.1 name/labelled+fromHeadline:2=0.1 name/covers:1=0.1
name/icon:end=0.1 name/labelled+form:byline=0.1 name/in:row=0.1 name/tag:figcaption=0.1 name/in:list=0.1
name/in:tabs=0.1 name/in:inside=0.1 name/in:auto=0.1 name/has:sam=0.1 name/in:attribution=0.1 name/in:brand=0.1
name/in:shop=0.1 phrase/lines:false=0.1 phrase/under:false:0=0.1 phrase/labelled+within:a=0.1 phrase/next:word=0.1
phrase/tag:h5=0.1 phrase/in:secondary=0.1 phrase/in:index=0.1 phrase/in:flow=0.1 author#line:true:true=0.1
author#self:end=0.1 author#next:all=0.1 author#inNamed:end=0.1 author#previous:whole:tight=0.1 author#lead:between=0.1
author#in:medium=0.1 author#in:group=0.1 author#key:whole:meta=0.1 author#labelled+tag:h3=0.1 author#in:bylines=0.1
date/length:1=0.1 date/previous:unknown=0.1 date/previous:whole:tight=0.1 date/lead:name=0.1 date/region:promotion=0.1
date#length:3=0.1 date#tag:li=0.1 date#withHeadline:1=0.1 date#rivals:3=0.1 date#named:start=0.1
date#echo:attribute=0.1 money/labelled+next:other:loose=0.1 price#shown:1=0.1 price#lead:other=0.1
price#lead:other:first=0.1 price#previous:some=0.1 price#rivals:0=0.1 review_count#element=0.1
review_count#labelled+twins:0=0.1 review_count#trail:whole=0.1 review_count#order:3=0.1 category#sentence=0.1
category#tier:own=0.1 category#region:related=0.1 category#previous=0.1 category#previous:other:even=0.1
category#hasSite=0.1 category#previous:size:4=0.1 category#link:start=0.1 category#inTitle1:2=0.1 category#in:links=0.1
category#in:auto=0.1 category#state:nth:0=0.1 illustrator#digits:0=0.1 illustrator#opensWithLink=0.1
illustrator#shown:1=0.1 year#element=0.1 place/region:own=0.1 place/likeTitle:3=0.1 location#texts:1=0.1
location#likeTitle:3=0.1 code/twins:0=0.1 code/previous:own=0.1 code/is:classed:tier:akin=0.1 code/lead:label=0.1
reference#twins:0=0.1 journal#inTitle0:0=0.1 performer#withHeadline:2=0.1 studio#none=0.1 country#digits:0=0.1
country#in:content=0.1 number/is:classed=0.1 number/previous:tight=0.1 number/follows:undefined=0.1
rating#withHeadline:8=0.1 items/item:a=0.1 items/item:label=0.1 items/previousFilled=0.1 items/labelled+length:5=0.1
items/withHeadline:4=0.1 items/in:regular=0.1 ingredients#valueOn:none=0.1 ingredients#words:3=0.1
ingredients#length:4=0.1 ingredients#digits:1=0.1 ingredients#alsoShown:0=0.1 ingredients#labelled+form:list=0.1
ingredients#inNamedBox:whole=0.1 ingredients#in:block=0.1 ingredients#source:linked=0.1 ingredients#linked:depth:0=0.1
ingredients#linked:nth:0=0.1 ingredients#key:linked=0.1 ingredients#key:whole:linked=0.1 ingredients#in:text=0.1
ingredients#in:style=0.1 ingredients#in:standard=0.1 ingredients#in:format=0.1 team#line:true:true=0.1
team#withHeadline:1=0.1 sku#labelled+shown:1=0.1 sku#labels:1=0.1 sku#labelled+order:3=0.1 brand#firstTwin=0.1
brand#inTitle0:2=0.1 brand#valueOn:all=0.1 brand#fromHeadline:6=0.1 brand#under:false:false=0.1
stock/line:true:false=0.1 stock/named=0.1 stock/named:own=0.1 stock/named:whole=0.1 stock/is:classed:best1=0.1
height#echo:later=0.1 height#fits:times0=0.1 phone/form:whole=0.1 phone#is:classed=0.1 phone#link=0.1
phone#link:name=0.1 phone#link:whole=0.1 passages/line:false:true=0.1 passages/texts:2=0.1
passages/labelled+digits:0=0.1 passages/previous=0.1 passages/inNamed=0.1 passages/in:content=0.1
passages/labelled+length:6=0.1 passages/in:center=0.1 passages/echo:state=0.1 passages/ofContent:3=0.1
paragraphs#line:true:true=0.1 paragraphs#previous=0.1 paragraphs#previous:end=0.1 paragraphs#previous:all=0.1
paragraphs#previous:control=0.1 paragraphs#in:content=0.1 paragraphs#previous:name=0.1 paragraphs#length:8=0.1
paragraphs#inNamedPart:whole=0.1 paragraphs#in:post=0.1 paragraphs#in:standard=0.1 instructions#is:hinted=0.1
instructions#linked:0=0.1 instructions#holdsNamed:end=0.1 instructions#previous:start:tight=0.1
instructions#nextFilled:start=0.1 instructions#labelled+next:unknown=0.1 instructions#in:center=0.1
instructions#in:col=0.1 instructions#within:ol=0.1 venue#none=0.1 artist#none=0.1 image/hasSite=0.1
image/named:start=0.1 image/region:dialog=0.1 image/echo:meta=0.1 image/in:meta:image=0.1 image/in:relative=0.1
image#comma=0.1 image#fromHeadline:0=0.1 image#in:meta:image=0.1 image#in:relative=0.1 likeTitle:1=0.11 next:other=0.11
asHeadline=0.11 is:hinted:tier:own=0.11 fromHeadline:3=0.11 previous:all=0.11 slotSame:some=0.11 labelled+apart=0.11
under:false:false=0.11 icon:start=0.11 has:tools=0.11 labelled+form:byline=0.11 in:number=0.11 has:e=0.11 in:bread=0.11
in:article=0.11 in:question=0.11 in:zoom=0.11 has:choose=0.11 in:mod=0.11 in:middle=0.11 in:start=0.11 in:dark=0.11
has:beauty=0.11 in:meta:time=0.11 title/length:4=0.11 title/inNamedBox=0.11 title/holdsNamed:own=0.11 title/sign=0.11
title/labelled+region:undefined=0.11 title#words:3=0.11 title#words:4=0.11 title#after:1=0.11 term/in:news=0.11
term/slotSame:all=0.11 term/named:own=0.11 term/hasSite=0.11 term/holdsNamed:whole=0.11 term/icon:inside=0.11
term/in:red=0.11 term/in:ancestor=0.11 genre#link=0.11 genre#labels:0=0.11 tags#linked:0=0.11 tags#previous:whole=0.11
count/twins:1=0.11 count/labels:1=0.11 count/fromHeadline:4=0.11 count/fromHeadline:8=0.11 count/under:false:2=0.11
count/labelled+next:marked=0.11 count/labelled+next:all=0.11 count/previous:name=0.11 episodes#shown:1=0.11
measure/source:linked=0.11 measure/key:linked=0.11 measure/key:whole:linked=0.11 measure/key:own=0.11
prose/inNamed:whole=0.11 prose/length:7=0.11 prose/inNamedBox:name=0.11 prose/labelled+inSummary=0.11
prose/in:details=0.11 description#texts:0=0.11 description#named:name=0.11 description#tier:label=0.11
description#is:hinted:tier:label=0.11 description#in:details=0.11 name/inTitle0:0=0.11 name/likeTitle:3=0.11
name/slotSame:none=0.11 name/is:hinted=0.11 name/tag:b=0.11 name/fromHeadline:8=0.11 name/is:plain:best1=0.11
name/under:true:0=0.11 name/under:true:true=0.11 name/form:declared=0.11 name/is:labelled:tier:name=0.11
name/named:label=0.11 name/labelled+region:promotion=0.11 name/in:detail=0.11 name/link:whole=0.11 name/has:modern=0.11
name/has:contributor=0.11 name/in:url=0.11 name/labelled+tag:em=0.11 name/in:weight=0.11 phrase/has:read=0.11
phrase/previous:end=0.11 phrase/is:hinted:undefined=0.11 phrase/previous:loose=0.11 phrase/has:fitness=0.11
phrase/in:head=0.11 author#line:true:false=0.11 author#in:hidden=0.11 author#inTitle0:1=0.11
author#next:whole:even=0.11 author#labelled+form:byline=0.11 author#echo:attribute=0.11 author#in:top=0.11
author#has:modern=0.11 author#has:contributor=0.11 author#in:url=0.11 author#in:recipe=0.11 date/words:2=0.11
date/withHeadline:1=0.11 date/labelled+next:other=0.11 date/digits:3=0.11 date/tag:small=0.11 date/follows:,=0.11
date/againstLinked=0.11 date/fromHeadline:-3=0.11 date#form:whole=0.11 date#bare=0.11 date#comma=0.11
date#labelled+firstTwin=0.11 date#in:content=0.11 date#previous:label=0.11 date#fits:2=0.11
publisher#under:false:false=0.11 money/named:own=0.11 money/fromHeadline:1=0.11 money/next:end=0.11
money/next:some=0.11 money/inSummary=0.11 price#sign=0.11 review_count#twins:2=0.11 review_count#form:match=0.11
review_count#rivals:4=0.11 review_count#inNamedBox:name=0.11 category#in:news=0.11 category#likeTitle:1=0.11
category#length:2=0.11 category#inTeaser=0.11 category#precedes:for=0.11 category#key:whole:linked=0.11
category#in:list=0.11 category#in:description=0.11 category#in:ancestor=0.11 illustrator#next:other=0.11
year/seen:0=0.11 place/fromHeadline:1=0.11 place/is:labelled:tier:own=0.11 place/is:classed:tier:akin=0.11
location#none=0.11 code/in:info=0.11 code/labelled+line:true:true=0.11 code/labelled+order:1=0.11
performer#fromHeadline:2=0.11 series#sentence=0.11 number/seen:0=0.11 number/comma=0.11 number/named=0.11
number/in:rating=0.11 number/after:4=0.11 rating#bare=0.11 rating#key:whole=0.11 rating#withHeadline:5=0.11
status#likeTitle:0=0.11 items/valueOn:none=0.11 items/labelled+length:3=0.11 items/under:true:1=0.11
items/is:hinted:best1=0.11 items/previousFilled:start=0.11 items/in:wrap=0.11 items/in:normal=0.11
items/in:ingredients=0.11 items/has:zucchini=0.11 ingredients#labelled+digits:0=0.11 ingredients#labelled+element=0.11
ingredients#fromHeadline:4=0.11 ingredients#labelled+length:3=0.11 ingredients#counted:1=0.11
ingredients#labelled+inSummary=0.11 ingredients#in:regular=0.11 ingredients#has:zucchini=0.11 team#twins:0=0.11
engine#none=0.11 sku#fits:3=0.11 brand#element=0.11 brand#previous:marked=0.11 brand#inTitle1=0.11
availability#capitals=0.11 features#covers:all=0.11 passages/previous:end=0.11 passages/lines:true=0.11
passages/under:false:0=0.11 passages/previousFilled=0.11 passages/is:hinted:tier:label=0.11
passages/previousFilled:name=0.11 passages/againstLinked=0.11 passages/in:col=0.11 passages/in:body=0.11
passages/tag:ol=0.11 passages/in:recipe=0.11 paragraphs#covers:2=0.11 instructions#length:6=0.11
instructions#in:page=0.11 instructions#in:paragraph=0.11 instructions#in:recipe=0.11 image/in:featured=0.11
image/width:5=0.11 image#in:featured=0.11 email/shown:1=0.11 previous:end=0.12 opensTitle1=0.12 in:pub=0.12
in:head=0.12 has:events=0.12 in:bold=0.12 has:usa=0.12 in:light=0.12 has:research=0.12 has:consulting=0.12
title/labelled+firstTwin=0.12 title/opensWithLabel=0.12 title/in:outline=0.12 title/in:copy=0.12 title#form:whole=0.12
title#inTitle0:2=0.12 title#source:part=0.12 title#labelled+capitals=0.12 title#key:name=0.12 title#in:outline=0.12
title#in:copy=0.12 term/opensWithLink=0.12 term/link=0.12 term/has:tools=0.12 term/inNamed:own=0.12
term/link:start=0.12 term/has:blog=0.12 term/in:single=0.12 term/state:depth:1=0.12 term/state:depth:0=0.12
term/has:what=0.12 term/has:health=0.12 term/has:security=0.12 genre#is:classed=0.12 genre#labelled+next:other=0.12
tags#previous:all=0.12 tags#previous:whole:tight=0.12 count/labelled+next=0.12 count/under:false:false=0.12
count/labelled+within:a=0.12 count/echo:linked=0.12 episodes#order:1=0.12 measure/self=0.12
measure/labelled+line:true:true=0.12 measure/inNamed:own=0.12 duration#after:1=0.12 prose/next=0.12 prose/next:all=0.12
prose/in:block=0.12 prose/in:has=0.12 prose/in:recipe=0.12 description#comma=0.12 description#region:own=0.12
description#previous:tight=0.12 description#hasSite=0.12 description#next:control=0.12
description#inNamedBox:whole=0.12 description#length:8=0.12 description#in:block=0.12 description#withHeadline:2=0.12
description#inNamed:inside=0.12 description#in:has=0.12 description#in:recipe=0.12 name/valueOn:none=0.12
name/fromHeadline:7=0.12 name/tier:name=0.12 name/is:classed:best1=0.12 name/lead:whole:first=0.12
name/holdsNamed:start=0.12 name/within:p=0.12 name/is:classed:tier:label=0.12 name/item:strong=0.12 name/has:david=0.12
name/in:book=0.12 organizer#slotOn:none=0.12 organizer#likeTitle:0=0.12 organizer#fromHeadline:0=0.12
phrase/has:and=0.12 phrase/is:classed:best3=0.12 author#labelled+line:true:true=0.12 author#alsoShown:1=0.12
author#covers:1=0.12 author#in:hover=0.12 author#labelled+next:loose=0.12 author#in:column=0.12 author#inTitle1:1=0.12
author#in:align=0.12 author#in:attribution=0.12 date/tag:li=0.12 date/slotOn:all=0.12 date/tag:time=0.12
date/is:labelled:tier:label=0.12 date/withHeadline:3=0.12 date#fromHeadline:1=0.12 date#fromHeadline:2=0.12
date#previous:marked=0.12 date#holdsNamed=0.12 date#lead=0.12 date#lead:name=0.12 date#lead:first=0.12
date#within:p=0.12 date#in:header=0.12 date#goesOn=0.12 date#year=0.12 publisher#fromHeadline:0=0.12
money/is:plain=0.12 money/is:plain:undefined=0.12 money/next=0.12 money/nextFilled=0.12 money/fromHeadline:-5=0.12
money/source:meta=0.12 money/meta:depth:0=0.12 money/meta:nth:0=0.12 money/key:meta=0.12 price#fromHeadline:2=0.12
price#labelled+apart=0.12 price#named:start=0.12 price#holdsNamed:own=0.12 review_count#words:1=0.12
review_count#bare=0.12 review_count#digits:3=0.12 review_count#before:1=0.12 review_count#fromHeadline:5=0.12
review_count#source:attribute=0.12 review_count#attribute:depth:0=0.12 review_count#is:hinted:tier:name=0.12
review_count#rivals:3=0.12 category#in:main=0.12 category#has:tools=0.12 category#in:default=0.12
category#echo:meta=0.12 category#has:what=0.12 category#has:health=0.12 category#in:breadcrumbs=0.12
place/labelled+form:whole=0.12 place/under:false:false=0.12 code/lead:whole=0.12 code/lead:whole:first=0.12
country#lines:false=0.12 number/withHeadline:8=0.12 rating#withHeadline:9=0.12 rating#region:own=0.12
rating#order:1=0.12 items/next:other=0.12 items/length:2=0.12 items/labelled+words:3=0.12 items/inNamed:name=0.12
ingredients#likeTitle:1=0.12 ingredients#fromHeadline:3=0.12 ingredients#labelled+likeTitle:1=0.12
ingredients#labelled+twins:0=0.12 ingredients#overHeading=0.12 ingredients#labelled+words:3=0.12
ingredients#under:true:1=0.12 old_price#none=0.12 translator#none=0.12 brand#form:whole=0.12 brand#length:2=0.12
brand#tag:strong=0.12 brand#fromHeadline:7=0.12 brand#withHeadline:8=0.12 brand#in:text=0.12 phone/apart=0.12
phone/seen:0=0.12 phone/tag:a=0.12 passages/firstTwin=0.12 passages/length:5=0.12 passages/comma=0.12
passages/region:own=0.12 passages/previous:all=0.12 passages/previous:size:1=0.12 passages/digits:2=0.12
passages/previous:loose=0.12 passages/in:block=0.12 passages/ofContent:6=0.12 passages/ofContent:4=0.12
paragraphs#unseen:0=0.12 paragraphs#is:plain:tier:name=0.12 instructions#line:false:true=0.12
instructions#named:end=0.12 instructions#labelled+element=0.12 instructions#seen:3=0.12
instructions#is:classed:tier:name=0.12 instructions#under:true:0=0.12 instructions#againstLinked=0.12
updated#twins:4=0.12 image/tier:name=0.12 image/in:col=0.12 image#in:col=0.12 email/rivals:1=0.12 fromHeadline:-1=0.13
in:width=0.13 labelled+length:4=0.13 labelled+next:even=0.13 labelled+next:all=0.13 previousFilled:own=0.13
lead:first=0.13 labelled+shown:3=0.13 in:default=0.13 in:list=0.13 labelled+fromHeadline:-2=0.13 in:tag=0.13
in:field=0.13 has:support=0.13 in:meta:published=0.13 labelled+tag:em=0.13 inNamed:rival=0.13 in:meta:article=0.13
in:listing=0.13 title/bare=0.13 title/length:6=0.13 title/under:false:0=0.13 title/source:labelled=0.13
term/length:1=0.13 term/region:related=0.13 term/labelled+words:1=0.13 term/items:1=0.13 term/previous:size:4=0.13
term/labelled+next:all=0.13 term/form:declared=0.13 term/in:row=0.13 term/region:undefined=0.13 term/in:col=0.13
term/in:max=0.13 genre#labelled+next:other:loose=0.13 genre#items:1=0.13 genre#labelled+form:list=0.13
genre#form:declared=0.13 genre#key=0.13 count/inNamedBox:end=0.13 count/precedes:)=0.13 count/in:list=0.13
measure/divided=0.13 measure/labelled+next:all=0.13 measure/inNamed:whole=0.13 prose/named:end=0.13 prose/previous=0.13
prose/tag:h3=0.13 prose/next:tight=0.13 prose/withHeadline:2=0.13 description#apart=0.13 description#next:other=0.13
description#next:size:0=0.13 name/labelled+digits:0=0.13 name/labelled+firstTwin=0.13 name/labelled+twins:0=0.13
name/labelled+texts:1=0.13 name/previous:whole=0.13 name/labelled+next:loose=0.13 name/is:hinted:best1=0.13
name/labelled+next:unknown=0.13 name/link:label=0.13 name/withHeadline:2=0.13 name/in:item=0.13
name/labelled+tag:h3=0.13 name/has:ryan=0.13 name/in:mod=0.13 name/in:subheading=0.13 phrase/asHeadline=0.13
phrase/in:type=0.13 phrase/within:h3=0.13 phrase/previous:inside=0.13 phrase/within:td=0.13 phrase/in:margin=0.13
phrase/in:listing=0.13 producer#none=0.13 author#is:classed:tier:name=0.13 author#labelled+next=0.13
author#icon:end=0.13 author#inNamed:name=0.13 author#next:name=0.13 author#in:detail=0.13 author#in:auto=0.13
author#has:david=0.13 author#in:gap=0.13 author#in:subheading=0.13 author#in:weight=0.13 date/fromHeadline:2=0.13
date/in:author=0.13 date#tag:time=0.13 date#trail:other=0.13 money/labelled+firstTwin=0.13
money/labelled+next:other=0.13 money/lead:other=0.13 money/lead:other:first=0.13 money/within:td=0.13
money/key:whole:meta=0.13 price#lines:false=0.13 price#next=0.13 price#named:inside=0.13 review_count#form:whole=0.13
review_count#next:other=0.13 review_count#after:1=0.13 review_count#order:2=0.13 category#form:whole=0.13
category#in:box=0.13 category#fromHeadline:6=0.13 category#inTitle0:1=0.13 category#labelled+capitals=0.13
category#under:true:false=0.13 category#has:blog=0.13 category#in:single=0.13 year/element=0.13 place/named:own=0.13
place/under:false:0=0.13 location#form:whole=0.13 location#divided=0.13 code/labels:1=0.13 code/is:plain:best1=0.13
code/is:classed:best1=0.13 time/valueOn:some=0.13 country#seen:0=0.13 number/length:1=0.13 rating#is:plain=0.13
rating#is:plain:undefined=0.13 opening_hours#none=0.13 items/inHeadline=0.13 items/labelled+digits:0=0.13
items/labelled+likeTitle:1=0.13 items/labelled+element=0.13 items/alsoShown:0=0.13 items/source:linked=0.13
items/linked:depth:0=0.13 items/linked:nth:0=0.13 items/key:linked=0.13 items/key:whole:linked=0.13
ingredients#labelled+comma=0.13 ingredients#in:normal=0.13 salary#none=0.13 team#in:info=0.13 team#none=0.13
sku#line:true:true=0.13 brand#lower=0.13 brand#fromHeadline:8=0.13 width#fits:times0=0.13 phone/is:classed=0.13
phone/link=0.13 phone/is:classed:best1=0.13 phone/link:name=0.13 phone/link:whole=0.13 passages/twins:3=0.13
passages/bare=0.13 passages/twins:4=0.13 passages/labelled+next:unknown=0.13 passages/within:ol=0.13
paragraphs#previous:unknown=0.13 paragraphs#texts:4=0.13 instructions#twins:3=0.13 instructions#next:other=0.13
instructions#colon=0.13 instructions#unseen:2=0.13 instructions#itemLength:4=0.13 instructions#items:4=0.13
instructions#ofContent:3=0.13 image/comma=0.13 image/fromHeadline:0=0.13 image/in:list=0.13 image/in:media=0.13
image#inNamed=0.13 image#in:list=0.13 image#in:media=0.13 email/words:1=0.13 email/fits:3=0.13 self:own=0.14
tier:name=0.14 itemLength:2=0.14 under:true:false=0.14 next:other:even=0.14 labelled+line:true:false=0.14
labelled+after:0=0.14 has:forum=0.14 in:active=0.14 labelled+withHeadline:3=0.14 labelled+withHeadline:2=0.14
in:event=0.14 in:max=0.14 has:green=0.14 has:gaming=0.14 in:display=0.14 in:vertical=0.14 has:travel=0.14 in:steps=0.14
in:crumb=0.14 title/is:classed:best0=0.14 title/digits:1=0.14 title/alsoShown:0=0.14 title/labelled+next:unknown=0.14
title/in:primary=0.14 title/in:none=0.14 title#in:main=0.14 title#length:4=0.14 title#label=0.14 title#in:primary=0.14
title#in:none=0.14 term/linked:2=0.14 term/in:page=0.14 genre#capitals=0.14 genre#is:classed:best0=0.14
genre#key:whole=0.14 count/named=0.14 count/labelled+texts:0=0.14 count/labelled+lines:false=0.14
count/is:labelled=0.14 count/is:labelled:best0=0.14 count/labelled+line:true:false=0.14 count/none=0.14
measure/is:labelled:tier:own=0.14 measure/under:false:0=0.14 prose/tier:label=0.14 prose/is:hinted:tier:label=0.14
prose/length:8=0.14 prose/inNamed:own=0.14 description#length:5=0.14 description#words:4=0.14 description#length:6=0.14
description#key:name=0.14 format#capitals=0.14 format#texts:0=0.14 format#element=0.14 name/withHeadline:1=0.14
name/inTitle0:1=0.14 name/has:i=0.14 name/labelled+withHeadline:7=0.14 name/lead:between=0.14 name/next:whole:even=0.14
name/in:authors=0.14 name/in:decoration=0.14 name/in:subhead=0.14 phrase/named=0.14 phrase/previous:inside:loose=0.14
phrase/inNamed:end=0.14 phrase/under:true:true=0.14 phrase/icon=0.14 phrase/has:your=0.14 phrase/in:full=0.14
phrase/labelled+tag:li=0.14 phrase/icon:own=0.14 phrase/in:sub=0.14 author#length:2=0.14 author#fromHeadline:2=0.14
author#counted:0=0.14 author#labelled+next:end:loose=0.14 author#lead:whole:first=0.14
author#is:labelled:tier:name=0.14 author#labelled+region:aside=0.14 author#inNamed:own=0.14 author#in:decoration=0.14
date/bare=0.14 date/previous:own=0.14 date/named:start=0.14 date#named:inside=0.14 date#source:meta=0.14
date#meta:depth:0=0.14 date#meta:nth:0=0.14 date#key:meta=0.14 date#is:classed:best2=0.14 publisher#seen:0=0.14
publisher#previous:marked=0.14 publisher#previous:whole=0.14 publisher#under:false:0=0.14 price#alsoShown:0=0.14
review_count#next:other:loose=0.14 review_count#attribute:nth:0=0.14 review_count#fits:3=0.14 category#region:own=0.14
category#withHeadline:3=0.14 illustrator#next:other:loose=0.14 place/tag:p=0.14 code/named:akin=0.14
code/region:promotion=0.14 code/form:address=0.14 code/source:address=0.14 performer#lines:false=0.14
number/shown:1=0.14 number/fromHeadline:1=0.14 number/key:whole=0.14 rating#is:classed:best0=0.14
rating#named:name=0.14 rating#source:attribute=0.14 rating#attribute:depth:0=0.14 rating#key:attribute=0.14
items/labelled+twins:0=0.14 items/unseen:0=0.14 items/inNamedBox:whole=0.14 items/in:product=0.14
ingredients#is:hinted:tier:own=0.14 ingredients#link=0.14 ingredients#item:b=0.14 team#likeTitle:3=0.14
sku#is:plain=0.14 sku#is:plain:undefined=0.14 sku#named=0.14 brand#seen:0=0.14 brand#tag:p=0.14
brand#is:plain:best2=0.14 phone/inNamed=0.14 passages/length:6=0.14 passages/fromHeadline:3=0.14 passages/seen:3=0.14
passages/previous:control=0.14 passages/inNamedBox:end=0.14 passages/unseen:2=0.14 passages/under:true:0=0.14
passages/previous:start:tight=0.14 passages/nextFilled:start=0.14 passages/previous:end:loose=0.14
passages/in:custom=0.14 passages/in:entry=0.14 passages/in:constrained=0.14 paragraphs#digits:1=0.14
paragraphs#named:inside=0.14 paragraphs#inContent:3=0.14 instructions#next:other:loose=0.14 instructions#sentence=0.14
instructions#twins:4=0.14 instructions#inNamed:start=0.14 instructions#in:constrained=0.14 image#is:plain=0.14
image#is:hinted:best1=0.14 in:main=0.15 inTitle0:2=0.15 previous=0.15 inTitle0:1=0.15 link:own=0.15 afterNumber=0.15
unseen:0=0.15 under:true:0=0.15 inNamed:inside=0.15 in:transition=0.15 region:main=0.15 in:element=0.15 in:sub=0.15
in:state:name=0.15 in:carousel=0.15 in:weight=0.15 labelled+within:em=0.15 in:wprm=0.15 title/form:whole=0.15
title/named:end=0.15 title/label=0.15 title/seen:3=0.15 title/labelled+next=0.15 title/under:false:3=0.15
title/labelled+next:all=0.15 title/labelled+next:whole=0.15 title/inNamed:start=0.15 title/labelled+next:label=0.15
title#likeTitle:1=0.15 title#is:classed:best0=0.15 title#inTitle1:3=0.15 term/in:info=0.15 term/inTeaser=0.15
term/labelled+lines:false=0.15 term/has:us=0.15 term/inNamedBox:word=0.15 term/in:breadcrumb=0.15
term/labelled+tag:p=0.15 term/in:tags=0.15 term/source:state=0.15 term/has:tech=0.15 term/in:gap=0.15
term/has:insights=0.15 genre#linked:2=0.15 count/labelled+form:whole=0.15 count/fromHeadline:6=0.15
count/precedes:(=0.15 count/source:attribute=0.15 count/attribute:depth:0=0.15 count/labelled+after:0=0.15
count/is:hinted:best2=0.15 count/inNamedBox:name=0.15 count/follows:(=0.15 episodes#fromHeadline:4=0.15
measure/previous:whole=0.15 measure/under:false:false=0.15 measure/fits:times0=0.15 duration#twins:0=0.15
prose/texts:0=0.15 prose/length:5=0.15 prose/words:4=0.15 prose/region:own=0.15 prose/labelled+next:other=0.15
prose/labelled+next:other:loose=0.15 prose/named:name=0.15 prose/in:default=0.15 description#element=0.15
description#tag:li=0.15 description#named=0.15 description#next:end=0.15 description#previous:all=0.15
description#region:header=0.15 description#echo:linked=0.15 description#in:default=0.15 name/labelled+region:own=0.15
name/in:hover=0.15 name/labelled+next:end:loose=0.15 name/lead:own=0.15 phrase/likeTitle:1=0.15
phrase/valueOn:none=0.15 phrase/previous:marked=0.15 phrase/fromHeadline:7=0.15 phrase/inNamedPart=0.15
phrase/is:plain:tier:own=0.15 phrase/lead=0.15 phrase/lead:first=0.15 phrase/inNamedPart:own=0.15 author#lead:name=0.15
author#inNamedBox:label=0.15 author#in:author=0.15 author#in:authors=0.15 date/firstTwin=0.15
date/labelled+firstTwin=0.15 date/previous:marked=0.15 date/holdsNamed=0.15 date/form:match=0.15 date/rivals:4=0.15
date/previous:label=0.15 date/echo:meta=0.15 date/in:large=0.15 date/goesOn=0.15 date#valueOn:none=0.15
date#region:own=0.15 date#holdsNamed:whole=0.15 date#in:large=0.15 publisher#slotSame:none=0.15 publisher#previous=0.15
publisher#previous:all=0.15 publisher#labelled+next:other=0.15 price#form:whole=0.15 price#comma=0.15
price#labelled+likeTitle:0=0.15 review_count#withHeadline:9=0.15 review_count#twins:1=0.15
review_count#inNamedBox:end=0.15 category#link:own=0.15 category#state:depth:1=0.15 illustrator#seen:0=0.15
illustrator#lines:false=0.15 code/tier:name=0.15 reference#line:false:true=0.15 time/afterNumber=0.15
performer#form:whole=0.15 performer#texts:1=0.15 performer#next:unknown=0.15 number/withHeadline:9=0.15
number/bare=0.15 number/order:3=0.15 rating#within:a=0.15 items/is:hinted:best0=0.15 items/fromHeadline:3=0.15
items/items:3=0.15 items/inNamedBox=0.15 items/labelled+inSummary=0.15 ingredients#item:label=0.15
ingredients#under:false:2=0.15 ingredients#opensTitle1=0.15 team#inTitle0:1=0.15 stock/capitals=0.15 version#none=0.15
features#item:li=0.15 phone/likeTitle:0=0.15 passages/labelled+element=0.15 passages/colon=0.15 passages/form:list=0.15
passages/itemLength:4=0.15 passages/inNamed:start=0.15 passages/withHeadline:4=0.15 paragraphs#fromHeadline:4=0.15
instructions#texts:2=0.15 instructions#fromHeadline:6=0.15 instructions#previous:size:0=0.15
instructions#withDigit:2=0.15 instructions#none=0.15 updated#is:plain:best3=0.15 image/in:box=0.15 image/in:body=0.15
image#in:box=0.15 image#alsoShown:2=0.15 image#in:body=0.15 inTitle0=0.16 likeTitle:2=0.16 labelled+shown:2=0.16
under:true:2=0.16 previous:some=0.16 has:i=0.16 overLead:own=0.16 inNamedBox:word=0.16 state:depth:1=0.16
in:simple=0.16 title/words:4=0.16 title/inAddress=0.16 title/is:hinted:tier:akin=0.16 title/labelled+next:marked=0.16
title/key:name=0.16 title#named:name=0.16 title#in:wrap=0.16 term/length:2=0.16 term/itemLength:1=0.16
term/item:td=0.16 term/inNamed:whole=0.16 term/in:inline=0.16 term/opensTitle1=0.16 term/icon:word=0.16
term/has:is=0.16 term/in:img=0.16 term/has:product=0.16 genre#opensWithLink=0.16 count/labelled+element=0.16
count/previous:all=0.16 count/trail=0.16 count/attribute:nth:0=0.16 count/is:hinted:tier:name=0.16
count/named:start=0.16 count/goesOn=0.16 measure/labelled+texts:0=0.16 measure/previous:unknown=0.16
measure/after:1=0.16 measure/self:label=0.16 duration#texts:0=0.16 duration#lines:false=0.16 prose/length:6=0.16
prose/previous:tight=0.16 prose/hasSite=0.16 prose/next:control=0.16 prose/inNamedBox:whole=0.16
prose/inNamed:inside=0.16 description#previous:name=0.16 format#words:1=0.16 format#next:other:loose=0.16
name/labelled+twins:1=0.16 name/labelled+likeTitle:0=0.16 name/labelled+next:other:even=0.16 name/inNamed:name=0.16
name/within:h2=0.16 name/in:subtitle=0.16 name/within:label=0.16 name/has:europe=0.16 name/has:choose=0.16
name/has:homemade=0.16 phrase/twins:3=0.16 phrase/previous=0.16 phrase/twins:4=0.16 phrase/in:content=0.16
phrase/key=0.16 phrase/source:linked=0.16 phrase/key:own=0.16 phrase/echo:meta=0.16 phrase/labelled+fromHeadline:0=0.16
author#length:3=0.16 author#slotOn:all=0.16 author#is:hinted=0.16 author#is:hinted:best0=0.16 author#under:false:4=0.16
author#labelled+next:own=0.16 author#in:list=0.16 author#has:choose=0.16 author#has:homemade=0.16 date/within:p=0.16
date/in:small=0.16 date/source:meta=0.16 date/meta:depth:0=0.16 date/meta:nth:0=0.16 date/key:meta=0.16
date#labelled+next:other:loose=0.16 date#earliest=0.16 date#in:small=0.16 publisher#is:plain=0.16
publisher#is:plain:undefined=0.16 money/named:start=0.16 money/holdsNamed:own=0.16 price#fromHeadline:1=0.16
review_count#texts:1=0.16 category#fromHeadline:-1=0.16 category#previous:other:tight=0.16 category#has:all=0.16
place/form:whole=0.16 location#comma=0.16 location#twins:0=0.16 code/seen:0=0.16 code/inNamed=0.16
code/is:hinted:best1=0.16 code/againstLinked=0.16 reference#within:p=0.16 director#none=0.16 performer#element=0.16
performer#in:content=0.16 country#texts:0=0.16 rating#key:whole:attribute=0.16 items/region:aside=0.16
ingredients#words:2=0.16 ingredients#region:undefined=0.16 sku#seen:0=0.16 sku#previous:tight=0.16
brand#fromHeadline:-1=0.16 passages/holdsNamed:end=0.16 passages/items:3=0.16 passages/itemLength:5=0.16
paragraphs#likeTitle:1=0.16 instructions#apart=0.16 instructions#withHeadline:5=0.16 image/in:hidden=0.16
image/in:entry=0.16 image#in:hidden=0.16 image#inNamedPart:name=0.16 image#in:entry=0.16 image#none=0.16
inNamedBox:whole=0.17 key:whole=0.17 follows:,=0.17 is:plain:best2=0.17 rivals:2=0.17 fits:times2=0.17 follows:(=0.17
key:whole:linked=0.17 in:name=0.17 labelled+fromHeadline:-1=0.17 alsoShown:3=0.17 item:strong=0.17 in:media=0.17
file:webp=0.17 title/under:false:false=0.17 term/link:inside=0.17 term/labels:0=0.17 genre#unseen:0=0.17
tags#previous:own=0.17 count/previous:marked=0.17 episodes#lines:false=0.17 measure/tier:own=0.17 prose/comma=0.17
prose/next:size:0=0.17 name/fromHeadline:1=0.17 name/previous:tight=0.17 name/next:size:0=0.17
name/inNamedBox:label=0.17 name/labelled+region:undefined=0.17 name/has:support=0.17 name/in:html=0.17
name/in:semibold=0.17 phrase/words:3=0.17 phrase/opensTitle0=0.17 phrase/tag:strong=0.17 phrase/alsoShown:0=0.17
phrase/under:true:2=0.17 phrase/key:whole=0.17 phrase/is:hinted:best1=0.17 phrase/lead:whole=0.17
phrase/lead:whole:first=0.17 phrase/key:linked=0.17 phrase/key:whole:linked=0.17 author#slotOn:none=0.17
author#previous:tight=0.17 author#within:a=0.17 author#is:plain:best1=0.17 author#linked:0=0.17
author#lead:end:between=0.17 author#named:inside=0.17 author#inTitle1:0=0.17 author#in:subtitle=0.17
date/region:own=0.17 date/trail:other=0.17 date/lead=0.17 date/in:item=0.17 date/none=0.17 date#withHeadline:2=0.17
publisher#slotOn:some=0.17 publisher#labelled+line:false:true=0.17 money/previous:tight=0.17
money/labelled+line:true:false=0.17 money/rivals:0=0.17 price#inTitle0:0=0.17 price#inSummary=0.17 experience#none=0.17
review_count#region:own=0.17 category#words:1=0.17 category#tag:li=0.17 category#previous:own=0.17
category#in:inline=0.17 category#in:breadcrumb=0.17 category#has:is=0.17 category#key:whole:state=0.17
category#has:product=0.17 illustrator#form:whole=0.17 year/order:0=0.17 place/texts:1=0.17
place/is:classed:tier:own=0.17 code/region:navigation=0.17 time/seen:0=0.17 time/colon=0.17 performer#region:own=0.17
performer#in:item=0.17 items/words:2=0.17 items/overHeading=0.17 items/inNamedBox:end=0.17 items/labelled+comma=0.17
ingredients#length:3=0.17 ingredients#region:aside=0.17 ingredients#link:own=0.17 ingredients#under:false:1=0.17
price_range#none=0.17 passages/apart=0.17 passages/inNamedPart:whole=0.17 paragraphs#is:plain=0.17
paragraphs#is:plain:best1=0.17 paragraphs#withDigit:0=0.17 instructions#named=0.17
instructions#labelled+likeTitle:0=0.17 image/inNamed=0.17 image/in:img=0.17 image#fromHeadline:3=0.17 image#in:img=0.17
slotOn:all=0.18 is:labelled:tier:own=0.18 sentences:2=0.18 next:start:even=0.18 labelled+tag:h2=0.18
labelled+fromHeadline:-3=0.18 has:europe=0.18 in:tags=0.18 in:gap=0.18 title/source:part=0.18 title/in:state:name=0.18
title#next:unknown=0.18 title#in:state:name=0.18 term/has:all=0.18 term/labelled+form:list=0.18 term/key:own=0.18
term/in:article=0.18 term/has:events=0.18 tags#previous:size:0=0.18 episodes#texts:0=0.18 episodes#before:1=0.18
measure/self:other=0.18 duration#likeTitle:0=0.18 prose/apart=0.18 prose/element=0.18 prose/next:other=0.18
prose/key:name=0.18 prose/in:start=0.18 prose/in:wprm=0.18 description#in:start=0.18 description#in:wprm=0.18
format#previous:other=0.18 name/valueOn:all=0.18 name/form:labelled=0.18 name/named:whole=0.18 name/isSite=0.18
name/in:name=0.18 name/in:items=0.18 phrase/labelled+lines:false=0.18 phrase/icon:inside=0.18
phrase/region:control=0.18 author#next:size:0=0.18 author#nextFilled=0.18 author#holdsNamed:start=0.18
author#in:center=0.18 author#icon:inside=0.18 author#in:brand=0.18 date/lead:first=0.18 date/named:inside=0.18
date/fits:2=0.18 date/in:meta:time=0.18 date#tag:h3=0.18 date#fromHeadline:-2=0.18 date#in:item=0.18
publisher#digits:0=0.18 publisher#valueOn:none=0.18 money/is:hinted:best2=0.18 price#inTitle0=0.18
price#labelled+twins:0=0.18 price#holdsNamed=0.18 category#twins:2=0.18 category#in:page=0.18 category#has:events=0.18
illustrator#length:1=0.18 year/slotOn:all=0.18 year/slotSame:none=0.18 place/tier:own=0.18
code/labelled+region:own=0.18 code/inNamed:end=0.18 warranty#none=0.18 performer#in:header=0.18 country#form:whole=0.18
number/source:attribute=0.18 number/attribute:depth:0=0.18 number/key:attribute=0.18 items/next:other:loose=0.18
items/is:hinted:tier:own=0.18 items/under:false:2=0.18 items/item:b=0.18 ingredients#next:other=0.18
ingredients#labelled+length:4=0.18 ingredients#previous:other:even=0.18 ingredients#items:3=0.18
brand#labelled+line:false:true=0.18 brand#previous:other=0.18 availability#twins:0=0.18 passages/fromHeadline:5=0.18
passages/previous:name=0.18 passages/inContent:3=0.18 paragraphs#comma=0.18 paragraphs#linked:0=0.18 image/in:main=0.18
image/is:hinted:best1=0.18 image/alsoShown:2=0.18 image#in:main=0.18 tag:a=0.19 previous:loose=0.19
inNamedPart:end=0.19 labelled+next:end:loose=0.19 labelled+next:whole:loose=0.19 is:hinted:tier:name=0.19
trail:label=0.19 previous:whole:even=0.19 within:h2=0.19 in:row=0.19 ofContent:2=0.19 title/labelled+element=0.19
title#within:h1=0.19 term/is:classed=0.19 term/unseen:0=0.19 genre#item:a=0.19 count/fromHeadline:5=0.19
measure/labelled+next:some=0.19 measure/tier:label=0.19 prose/tag:li=0.19 prose/region:header=0.19
description#previous:end=0.19 format#twins:3=0.19 format#length:2=0.19 format#fromHeadline:4=0.19
name/fromHeadline:0=0.19 name/named:own=0.19 name/is:classed:tier:own=0.19 name/key:end=0.19
name/labelled+fromHeadline:1=0.19 phrase/within:li=0.19 phrase/length:4=0.19 phrase/previous:tight=0.19
phrase/previous:end:tight=0.19 phrase/inNamedPart:end=0.19 phrase/tag:button=0.19 phrase/in:tags=0.19
phrase/in:disc=0.19 phrase/within:figcaption=0.19 author#comma=0.19 author#labelled+fromHeadline:2=0.19
date/withHeadline:2=0.19 date/in:meta:published=0.19 date#holdsNamed:name=0.19 date#in:author=0.19
date#in:meta:published=0.19 money/inTitle0:0=0.19 money/alsoShown:0=0.19 money/under:false:0=0.19
money/named:label=0.19 money/echo:state=0.19 review_count#is:plain:best0=0.19 review_count#shown:1=0.19
category#comma=0.19 category#alsoShown:1=0.19 category#has:us=0.19 illustrator#twins:2=0.19
illustrator#fromHeadline:3=0.19 place/is:classed:best0=0.19 code/named:whole=0.19 code/none=0.19 shipping#none=0.19
performer#twins:0=0.19 country#likeTitle:0=0.19 country#slotSame:none=0.19 number/is:classed:best0=0.19
number/named:name=0.19 number/withHeadline:5=0.19 rating#apart=0.19 items/link=0.19 items/repeated:0=0.19
items/items:4=0.19 items/region:undefined=0.19 items/opensTitle1=0.19 ingredients#link:end=0.19
ingredients#againstLinked=0.19 brand#tag:b=0.19 availability#region:own=0.19 phone#tier:name=0.19
passages/previous:unknown=0.19 passages/previous:size:0=0.19 passages/inNamed:own=0.19 paragraphs#firstTwin=0.19
updated#is:classed:tier:own=0.19 updated#key:own=0.19 image/is:plain=0.19 image#is:plain:undefined=0.19
image#is:hinted:undefined=0.19 image#inNamedPart=0.19 image#inNamedPart:end=0.19 image#inNamed:own=0.19 has:private=0.2
labelled+next:inside=0.2 labelled+withHeadline:5=0.2 in:required=0.2 in:value=0.2 in:summary=0.2 in:normal=0.2
in:cat=0.2 in:img=0.2 title/is:plain=0.2 title/inTitle0:2=0.2 title/tier:akin=0.2 title/in:description=0.2
title/in:recipes=0.2 title#lead:other=0.2 title#lead:other:first=0.2 title#is:hinted:tier:label=0.2
title#in:description=0.2 title#source:state=0.2 title#key:state=0.2 title#in:recipes=0.2 term/valueOn:some=0.2
term/labelled+bare=0.2 term/labelled+next:whole=0.2 term/holdsNamed:own=0.2 term/fromHeadline:-3=0.2
genre#previous:all=0.2 genre#labelled+twins:0=0.2 count/line:false:true=0.2 count/next:other=0.2
count/labelled+region:own=0.2 count/labelled+twins:0=0.2 count/labelled+length:0=0.2 episodes#is:plain=0.2
episodes#is:plain:undefined=0.2 episodes#region:own=0.2 measure/self:whole=0.2 measure/unit=0.2 prose/named=0.2
prose/next:end=0.2 prose/previous:all=0.2 prose/echo:linked=0.2 description#texts:1=0.2 description#fromHeadline:3=0.2
name/opensWithLink=0.2 name/tier:own=0.2 name/labelled+next:own=0.2 name/holdsNamed:name=0.2 name/icon:inside=0.2
name/is:classed:best2=0.2 name/has:green=0.2 phrase/likeTitle:0=0.2 phrase/in:event=0.2 phrase/in:module=0.2
author#words:1=0.2 author#firstTwin=0.2 author#tag:h4=0.2 author#nextFilled:name=0.2 author#icon:label=0.2
author#in:semibold=0.2 date/valueOn:none=0.2 date/holdsNamed:whole=0.2 date/fits:3=0.2 date/is:classed:best2=0.2
date#is:plain:best1=0.2 date#inNamed:end=0.2 date#in:meta:time=0.2 money/inTitle0=0.2 money/labelled+likeTitle:0=0.2
price#element=0.2 price#echo:attribute=0.2 category#is:hinted:tier:own=0.2 category#previous:end=0.2
category#previous:loose=0.2 category#previous:some=0.2 category#fromHeadline:-3=0.2 place/named:end=0.2
code/is:hinted:tier:name=0.2 time/labelled+line:false:true=0.2 performer#likeTitle:0=0.2 number/texts:0=0.2
number/lines:false=0.2 number/is:plain:best1=0.2 rating#is:plain:best1=0.2 items/fromHeadline:2=0.2
items/labelled+length:4=0.2 items/endsInLabel=0.2 items/is:plain:best2=0.2 ingredients#next:other:loose=0.2
ingredients#endsInLabel=0.2 ingredients#in:ingredients=0.2 ingredients#none=0.2 team#inTitle0=0.2 brand#words:1=0.2
passages/slotOn:none=0.2 passages/inNamedBox=0.2 paragraphs#slotOn:all=0.2 instructions#inNamedBox=0.2
instructions#previous:whole:even=0.2 labelled+lines:false=0.21 previous:tight=0.21 labelled+twins:0=0.21 counted:2=0.21
self:start=0.21 labelled+next:loose=0.21 labelled+comma=0.21 inNamed:own=0.21 icon:own=0.21
labelled+region:promotion=0.21 trail:start=0.21 labelled+withHeadline:1=0.21 in:sticky=0.21 precedes:–=0.21
in:tasty=0.21 width:5=0.21 title/is:plain:undefined=0.21 title/likeTitle:1=0.21 title/length:5=0.21
title#region:main=0.21 term/region:navigation=0.21 term/link:own=0.21 term/lead=0.21 term/lead:whole=0.21
term/lead:first=0.21 term/lead:whole:first=0.21 term/inNamedBox:inside=0.21 term/in:post=0.21 term/has:travel=0.21
genre#labelled+element=0.21 count/is:plain:best0=0.21 count/previous:tight=0.21 count/previous:whole:tight=0.21
count/follows:,=0.21 count/is:labelled:tier:label=0.21 measure/line:true:false=0.21 measure/is:classed:best3=0.21
prose/texts:1=0.21 prose/next:label=0.21 prose/in:wrap=0.21 description#is:hinted:best2=0.21 description#words:5=0.21
description#in:wrap=0.21 format#twins:4=0.21 name/is:classed:best0=0.21 name/twins:1=0.21 name/nextFilled=0.21
name/previous:whole:tight=0.21 name/icon:label=0.21 phrase/named:own=0.21 phrase/precedes:undefined=0.21
phrase/echo:attribute=0.21 phrase/labelled+within:p=0.21 author#previous:size:1=0.21 author#form:labelled=0.21
author#nextFilled:inside=0.21 author#item:button=0.21 date/fromHeadline:-2=0.21 date/in:container=0.21
date/in:meta:article=0.21 date#firstTwin=0.21 money/is:classed:best1=0.21 money/previous:whole=0.21
price#is:plain:best0=0.21 review_count#labelled+form:match=0.21 review_count#precedes:)=0.21 category#inTitle0=0.21
code/named:name=0.21 number/key:whole:attribute=0.21 number/icon:start=0.21 items/length:3=0.21
items/previous:other:even=0.21 items/tier:name=0.21 items/covers:all=0.21 ingredients#tag:a=0.21 team#is:hinted=0.21
brand#apart=0.21 passages/likeTitle:0=0.21 passages/labelled+likeTitle:0=0.21 paragraphs#items:5=0.21
instructions#labelled+next:other=0.21 instructions#labelled+next:other:loose=0.21 instructions#under:true:false=0.21
instructions#inNamed:own=0.21 instructions#inContent:0=0.21 image/inNamedPart:name=0.21 labelled+tag:a=0.22
inNamedBox:akin=0.22 in:col=0.22 labelled+within:h1=0.22 title/named:name=0.22 title/labelled+inSummary=0.22
title#length:5=0.22 term/capitals=0.22 term/labelled+next:akin=0.22 term/echo:meta=0.22
term/labelled+form:labelled=0.22 term/in:weight=0.22 genre#covers:all=0.22 count/slotOn:all=0.22 count/trail:whole=0.22
duration#term=0.22 duration#form:match=0.22 prose/previous:name=0.22 prose/in:normal=0.22 prose/in:product=0.22
description#in:normal=0.22 description#in:product=0.22 format#slotSame:none=0.22 format#previous:other:tight=0.22
name/likeTitle:0=0.22 name/is:hinted:best0=0.22 name/previous:other:even=0.22 name/lead:end:between=0.22
phrase/in:box=0.22 phrase/label=0.22 phrase/within:ol=0.22 author#is:hinted:tier:own=0.22
author#labelled+lines:true=0.22 author#labelled+inSummary=0.22 date/labelled+next:other:loose=0.22 date/ofOther=0.22
date/is:classed:best3=0.22 date#region:aside=0.22 money/previous:all=0.22 money/former=0.22 price#texts:0=0.22
review_count#lines:false=0.22 review_count#follows:(=0.22 category#lead:other=0.22 category#lead:other:first=0.22
category#opensTitle1=0.22 illustrator#line:true:true=0.22 year/is:plain=0.22 year/is:plain:undefined=0.22
items/counted:1=0.22 items/under:false:1=0.22 ingredients#slotOn:none=0.22 ingredients#items:4=0.22
team#asHeadline=0.22 team#fromHeadline:0=0.22 passages/is:plain:tier:name=0.22 paragraphs#fromHeadline:3=0.22
paragraphs#ofContent:5=0.22 image/fromHeadline:3=0.22 image#region:main=0.22 image#altOfHeadline=0.22
image#width:6=0.22 lower=0.23 labelled+region:own=0.23 labelled+texts:0=0.23 inNamed=0.23 lead:whole:first=0.23
holdsNamed:label=0.23 trail:name=0.23 title/fromHeadline:0=0.23 title/in:bold=0.23 title#is:plain:best3=0.23
title#in:bold=0.23 term/labelled+twins:0=0.23 term/labelled+next:other:loose=0.23 term/inAddress=0.23 term/in:font=0.23
term/key:state=0.23 genre#valueOn:none=0.23 count/texts:1=0.23 episodes#form:match=0.23 measure/echo:meta=0.23
name/region:aside=0.23 phrase/digits:2=0.23 author#likeTitle:1=0.23 author#slotSame:all=0.23 author#valueOn:all=0.23
author#previous:own=0.23 author#icon=0.23 date/is:plain=0.23 date/is:plain:undefined=0.23 date/tag:h3=0.23
date/lead:end=0.23 date/lead:end:first=0.23 date#sentence=0.23 date#is:plain:best2=0.23 date#key:end=0.23
date#in:container=0.23 date#in:meta:article=0.23 review_count#length:1=0.23 review_count#line:true:true=0.23
review_count#labelled+within:a=0.23 category#lines:false=0.23 category#line:false:false=0.23 category#key:whole=0.23
category#inSummary=0.23 place/twins:0=0.23 place/none=0.23 location#tag:h2=0.23 time/labelled+region:own=0.23
number/apart=0.23 number/is:plain:best3=0.23 rating#attribute:nth:0=0.23 items/link:own=0.23 ingredients#twins:0=0.23
availability#rivals:0=0.23 features#is:hinted=0.23 passages/fromHeadline:4=0.23 passages/withHeadline:5=0.23
passages/in:steps=0.23 paragraphs#covers:3=0.23 instructions#slotOn:none=0.23 instructions#in:steps=0.23
updated#form:match=0.23 image#inNamed:start=0.23 image#key:end=0.23 image#key:end:meta=0.23 image#width:7=0.23
previous:inside:loose=0.24 labelled+capitals=0.24 overLead:marked=0.24 next:whole:even=0.24 nextFilled:name=0.24
is:plain:tier:name=0.24 file:undefined=0.24 title/next:unknown=0.24 title/in:image=0.24 title/precedes:–=0.24
title/in:has=0.24 title/source:state=0.24 title/key:state=0.24 title#in:image=0.24 title#precedes:–=0.24
title#in:has=0.24 term/alsoShown:1=0.24 term/previous:loose=0.24 term/key=0.24 term/labelled+length:1=0.24
term/in:light=0.24 count/before:1=0.24 count/in:row=0.24 episodes#precedes:undefined=0.24 measure/bare=0.24
measure/labelled+next:loose=0.24 duration#before:0=0.24 prose/words:5=0.24 format#region:own=0.24 name/named=0.24
name/nextFilled:name=0.24 name/key:end:meta=0.24 phrase/before:1=0.24 phrase/linked:nth:0=0.24 author#inNamed=0.24
date/rivals:3=0.24 date/is:plain:best2=0.24 date/earliest=0.24 date/holdsNamed:name=0.24 date#is:plain=0.24
date#line:false:false=0.24 publisher#lower=0.24 money/holdsNamed=0.24 money/inNamed:end=0.24
category#previous:other=0.24 category#key:name=0.24 illustrator#is:plain:best3=0.24 place/labelled+texts:0=0.24
code/within:p=0.24 code/named:inside=0.24 time/tier:label=0.24 performer#line:true:true=0.24 number/form:whole=0.24
items/slotOn:none=0.24 ingredients#inNamedBox:own=0.24 ingredients#item:strong=0.24 team#tag:h2=0.24 brand#label=0.24
stock/twins:0=0.24 passages/item:li=0.24 instructions#length:5=0.24 instructions#inNamed=0.24
instructions#inNamedBox:start=0.24 image/in:meta:og=0.24 image/none=0.24 image#in:meta:og=0.24 previous:whole=0.25
item:label=0.25 inNamed:name=0.25 named:word=0.25 stated=0.25 title/labelled+line:true:true=0.25
title/under:false:4=0.25 title#alsoShown:0=0.25 title#state:depth:1=0.25 title#key:whole:state=0.25 term/in:widget=0.25
term/labelled+next=0.25 term/inNamed:name=0.25 count/valueOn:all=0.25 count/withHeadline:8=0.25 measure/within:p=0.25
measure/region:footer=0.25 prose/fromHeadline:3=0.25 prose/previous:end=0.25 prose/in:display=0.25
description#in:display=0.25 format#is:plain:best3=0.25 name/tag:h4=0.25 name/source:meta=0.25 name/meta:depth:0=0.25
name/meta:nth:0=0.25 name/key:meta=0.25 name/echo:attribute=0.25 phrase/firstTwin=0.25 phrase/linked:depth:0=0.25
author#likeTitle:2=0.25 author#inNamed:inside=0.25 author#labelled+fromHeadline:1=0.25 date/is:plain:best1=0.25
date#is:plain:undefined=0.25 money/labelled+apart=0.25 money/labelled+bare=0.25 price#line:true:true=0.25
place/is:classed=0.25 location#named=0.25 code/line:false:true=0.25 bathrooms#valueOn:all=0.25
time/is:labelled:tier:label=0.25 country#bare=0.25 items/link:end=0.25 items/againstLinked=0.25
ingredients#named:end=0.25 brand#previous:other:even=0.25 brand#tag:label=0.25 availability#alsoShown:0=0.25
phone/tier:name=0.25 passages/digits:1=0.25 passages/under:true:false=0.25 paragraphs#covers:4=0.25
instructions#fromHeadline:5=0.25 instructions#covers:all=0.25 image/is:plain:undefined=0.25 image/inNamedPart=0.25
image/inNamedPart:end=0.25 image/inNamed:own=0.25 labelled+next:akin=0.26 lead:whole:between=0.26 next:word=0.26
self:word=0.26 inContent:3=0.26 title/in:template=0.26 title#in:template=0.26 term/previous:unknown=0.26
term/inNamedBox:label=0.26 genre#is:classed:tier:own=0.26 count/in:type=0.26 count/under:false:3=0.26
measure/echo:later=0.26 prose/in:sub=0.26 description#next:other:loose=0.26 description#in:sub=0.26
name/nextFilled:inside=0.26 name/tier:akin=0.26 name/named:inside=0.26 name/labelled+tag:b=0.26 phrase/tag:b=0.26
phrase/fromHeadline:5=0.26 phrase/in:summary=0.26 date/key:own=0.26 money/is:plain:best0=0.26 price#echo:linked=0.26
price#former=0.26 review_count#seen:0=0.26 review_count#line:false:true=0.26 category#previous:unknown=0.26
illustrator#region:own=0.26 year/before:0=0.26 place/opensWithLink=0.26 place/named:akin=0.26 number/before:0=0.26
rating#named:end=0.26 items/line:true:true=0.26 items/likeTitle:0=0.26 team#inSummary=0.26 sku#labelled+capitals=0.26
brand#inTitle0:1=0.26 stock/region:own=0.26 passages/previous:whole:even=0.26 instructions#named:name=0.26
instructions#under:true:1=0.26 image/is:hinted:undefined=0.26 image/width:6=0.26 likeTitle:3=0.27
is:hinted:tier:akin=0.27 rivals:0=0.27 fits:2=0.27 title/lead:other=0.27 title/lead:other:first=0.27
title/is:hinted:tier:label=0.27 title/labelled+tag:td=0.27 title#in:display=0.27 term/divided=0.27 term/lead:other=0.27
term/lead:other:first=0.27 term/under:true:0=0.27 term/labelled+next:unknown=0.27 term/previous:end:loose=0.27
count/withHeadline:9=0.27 count/labelled+before:0=0.27 count/labelled+order:1=0.27 episodes#twins:0=0.27
name/inTitle0=0.27 name/slotOn:none=0.27 name/tag:h3=0.27 name/alsoShown:0=0.27 name/tag:label=0.27 phrase/after:0=0.27
phrase/labelled+after:0=0.27 author#tag:p=0.27 author#echo:state=0.27 date/inNamed:end=0.27
publisher#line:false:true=0.27 publisher#labelled+form:whole=0.27 money/echo:attribute=0.27 category#in:article=0.27
illustrator#capitals=0.27 number/within:a=0.27 items/tag:a=0.27 passages/items:4=0.27 passages/tag:p=0.27
passages/inNamedBox:start=0.27 paragraphs#element=0.27 image/in:active=0.27 image/in:hero=0.27 image#alsoShown:1=0.27
image#in:active=0.27 image#in:hero=0.27 labelled+fromHeadline:3=0.28 linked:0=0.28 previous:whole:tight=0.28
labelled+within:a=0.28 labelled+withHeadline:4=0.28 title/state:depth:1=0.28 title/in:tasty=0.28 title#in:tasty=0.28
term/key:name=0.28 term/state:nth:0=0.28 count/tag:h5=0.28 measure/before:0=0.28 measure/labelled+next:whole=0.28
measure/none=0.28 description#is:plain:best3=0.28 barcode/inTitle0=0.28 name/overHeading=0.28 name/item:button=0.28
phrase/follows::=0.28 phrase/echo:later=0.28 author#opensWithLabel=0.28 author#inTitle1=0.28 author#in:name=0.28
author#labelled+tag:p=0.28 author#in:flex=0.28 date/echo:later=0.28 date/key:end=0.28 date#fromHeadline:-1=0.28
date#key:end:meta=0.28 category#in:post=0.28 time/labelled+texts:0=0.28 time/labelled+lines:false=0.28
time/is:labelled=0.28 time/is:labelled:best0=0.28 items/inNamedBox:own=0.28 brand#opensTitle1=0.28
passages/labelled+next:other=0.28 passages/labelled+next:other:loose=0.28 passages/inNamed:end=0.28
paragraphs#ofContent:6=0.28 instructions#item:li=0.28 updated#tier:own=0.28 image#source:meta=0.28
image#meta:depth:0=0.28 image#meta:nth:0=0.28 image#key:meta=0.28 labelled+form:whole=0.29 named:name=0.29
in:template=0.29 linked:depth:0=0.29 title/region:main=0.29 title#colon=0.29 term/under:true:false=0.29
term/linked:nth:0=0.29 term/in:value=0.29 term/in:field=0.29 count/next:other:loose=0.29 count/is:plain:best1=0.29
prose/is:hinted:best2=0.29 name/capitals=0.29 name/tag:small=0.29 name/withDigit:0=0.29 phrase/term=0.29
author#form:site=0.29 author#source:site=0.29 publisher#likeTitle:0=0.29 money/named:inside=0.29
category#in:widget=0.29 place/previous:own=0.29 performer#opensWithLabel=0.29 country#divided=0.29 country#twins:0=0.29
number/fromHeadline:0=0.29 number/tag:h1=0.29 rating#form:whole=0.29 items/twins:0=0.29 items/itemLength:3=0.29
ingredients#line:true:true=0.29 ingredients#itemLength:2=0.29 sku#form:address=0.29 sku#source:address=0.29
brand#form:site=0.29 brand#source:site=0.29 passages/items:5=0.29 passages/ofContent:5=0.29
instructions#next:unknown=0.29 instructions#tag:p=0.29 image/region:main=0.29 image/width:7=0.29 labelled+order:1=0.3
labelled+tag:p=0.3 title/key:whole:state=0.3 title/in:wprm=0.3 title#in:wprm=0.3 term/next:other=0.3
term/source:linked=0.3 term/linked:depth:0=0.3 term/in:required=0.3 prose/in:main=0.3 description#in:main=0.3
format#valueOn:some=0.3 name/labelled+form:whole=0.3 name/inNamed:inside=0.3 name/labelled+within:h4=0.3
phrase/in:container=0.3 phrase/previousFilled:word=0.3 author#likeTitle:3=0.3 author#previous:some=0.3
date/region:aside=0.3 date/latest=0.3 publisher#inHeadline=0.3 review_count#is:plain=0.3
review_count#labelled+before:0=0.3 category#region:navigation=0.3 category#seen:0=0.3 category#in:field=0.3
place/tag:h2=0.3 code/capitals=0.3 number/in:product=0.3 ingredients#likeTitle:0=0.3 passages/under:true:1=0.3
image/altOfHeadline=0.3 lead:other:first=0.31 covers:3=0.31 tag:label=0.31 fits:3=0.31 region:dialog=0.31
title/line:true:false=0.31 title/inNamed:whole=0.31 title/is:plain:best3=0.31 title#source:firstPart=0.31
term/key:linked=0.31 term/in:size=0.31 count/after:0=0.31 measure/labelled+next=0.31 measure/is:classed:tier:label=0.31
description#fromHeadline:2=0.31 phrase/is:labelled:tier:own=0.31 author#region:own=0.31 author#withDigit:0=0.31
date/line:false:false=0.31 date/sentence=0.31 date/fromHeadline:-1=0.31 review_count#is:plain:undefined=0.31
number/attribute:nth:0=0.31 items/item:strong=0.31 ingredients#itemLength:3=0.31 stock/rivals:0=0.31
updated#latest=0.31 image/inNamed:start=0.31 image/key:end=0.31 image/key:end:meta=0.31 image#fromHeadline:-1=0.31
holdsNamed:whole=0.32 is:classed:best2=0.32 title/opensTitle1=0.32 title/in:name=0.32 title/in:recipe=0.32
title#in:name=0.32 title#in:recipe=0.32 term/is:labelled:tier:own=0.32 term/inSummary=0.32 term/in:tag=0.32
measure/labelled+next:label=0.32 author#in:items=0.32 money/named=0.32 price#firstTwin=0.32 category#length:1=0.32
category#is:labelled:tier:own=0.32 performer#none=0.32 number/is:plain=0.32 number/is:plain:undefined=0.32
cast#opensWithLink=0.32 items/named:end=0.32 availability#is:plain=0.32 availability#is:plain:undefined=0.32
availability#is:plain:best3=0.32 passages/named:whole=0.32 passages/linked:0=0.32 image/alsoShown:1=0.32
image#fromHeadline:1=0.32 firstTwin=0.33 labelled+within:li=0.33 term/fromHeadline:-2=0.33 format#lower=0.33
name/slotOn:some=0.33 name/tag:p=0.33 name/labelled+tag:td=0.33 author#digits:0=0.33 category#texts:0=0.33
category#element=0.33 number/order:1=0.33 items/is:hinted=0.33 items/covers:4=0.33 passages/covers:4=0.33
paragraphs#sentence=0.33 instructions#inNamed:end=0.33 instructions#inNamedBox:name=0.33 nextFilled:start=0.34
lead:whole=0.34 link:start=0.34 ofContent:3=0.34 title#is:plain=0.34 episodes#after:0=0.34 measure/is:classed=0.34
prose/next:other:loose=0.34 description#line:true:true=0.34 name/is:classed:tier:name=0.34 phrase/lead:own=0.34
phrase/labelled+form:labelled=0.34 phrase/lead:word=0.34 date/key:end:meta=0.34 date#none=0.34 money/firstTwin=0.34
price#labelled+order:0=0.34 category#tag:td=0.34 items/itemLength:2=0.34 ingredients#repeated:0=0.34
ingredients#covers:4=0.34 brand#length:1=0.34 stock/alsoShown:0=0.34 availability#unsaid=0.34 email/form:whole=0.34
email/apart=0.34 email/seen:0=0.34 email/texts:0=0.34 email/lines:false=0.34 email/element=0.34 email/tag:a=0.34
tier:own=0.35 named:end=0.35 under:true:1=0.35 tag:h2=0.35 rivals:1=0.35 linked:nth:0=0.35 inNamed:word=0.35
title/source:firstPart=0.35 title#is:plain:undefined=0.35 term/inHeadline=0.35 term/key:whole:linked=0.35
term/in:cat=0.35 count/previous:size:0=0.35 count/slotSame:some=0.35 format#line:false:true=0.35
name/is:labelled:tier:akin=0.35 phrase/apart=0.35 phrase/within:a=0.35 money/echo:linked=0.35 category#inHeadline=0.35
category#in:tag=0.35 year/twins:0=0.35 number/named:end=0.35 sku#capitals=0.35 sku#inAddress=0.35 brand#within:p=0.35
passages/covers:3=0.35 instructions#named:whole=0.35 labelled+next:end:even=0.36 term/covers:all=0.36
episodes#length:0=0.36 description#divided=0.36 description#inSummary=0.36 format#inSummary=0.36
phrase/slotSame:none=0.36 phrase/previous:size:0=0.36 money/previous:whole:tight=0.36 category#in:cat=0.36
illustrator#twins:1=0.36 place/comma=0.36 code/labelled+capitals=0.36 country#line:true:false=0.36
items/is:hinted:tier:name=0.36 ingredients#under:false:true=0.36 passages/inNamedBox:name=0.36 image/in:post=0.36
image#in:post=0.36 previous:marked=0.37 labelled+next:other=0.37 tag:small=0.37 labelled+fromHeadline:4=0.37
labelled+fromHeadline:2=0.37 named:akin=0.37 alsoShown:2=0.37 nextFilled:label=0.37 within:h1=0.37
term/labelled+line:false:true=0.37 term/previous:other:tight=0.37 count/tag:a=0.37 measure/labelled+firstTwin=0.37
description#twins:0=0.37 name/opensTitle0=0.37 phrase/region:promotion=0.37 money/labelled+twins:0=0.37
price#is:plain=0.37 price#is:plain:undefined=0.37 category#twins:1=0.37 category#fromHeadline:-2=0.37
performer#colon=0.37 number/region:own=0.37 instructions#bare=0.37 image/fromHeadline:-1=0.37 image/source:meta=0.37
image/meta:depth:0=0.37 image/meta:nth:0=0.37 image/key:meta=0.37 next:other:loose=0.38 alsoShown:1=0.38
labelled+tag:td=0.38 title#opensTitle1=0.38 title#state:nth:0=0.38 title#none=0.38 term/key:whole:state=0.38
count/region:dialog=0.38 measure/term=0.38 prose/is:plain:best3=0.38 format#digits:0=0.38 name/previous:akin=0.38
phrase/fromHeadline:6=0.38 phrase/is:plain:best2=0.38 phrase/in:single=0.38 author#labelled+digits:0=0.38
date/twins:0=0.38 review_count#tag:a=0.38 category#is:plain:best2=0.38 place/named=0.38 performer#self=0.38
passages/none=0.38 instructions#sentences:2=0.38 is:hinted:best1=0.39 labelled+next:label=0.39 labelled+tag:h4=0.39
title/colon=0.39 title#likeTitle:3=0.39 prose/fromHeadline:2=0.39 name/echo:state=0.39 phrase/is:classed:best1=0.39
author#tag:strong=0.39 date#twins:0=0.39 brand#tag:h3=0.39 paragraphs#opensWithLink=0.39 icon:word=0.4
term/previous:own=0.4 term/previous:other=0.4 term/is:classed:best1=0.4 count/under:false:true=0.4
description#fromHeadline:1=0.4 description#none=0.4 name/labelled+capitals=0.4 name/self:start=0.4 author#none=0.4
brand#inAddress=0.4 email/digits:0=0.4 email/lower=0.4 tag:h1=0.41 trail=0.41 previous:end:loose=0.41
labelled+next:word=0.41 measure/labelled+form:whole=0.41 prose/line:true:true=0.41 name/labelled+tag:p=0.41
phrase/labelled+texts:0=0.41 phrase/cutShort=0.41 passages/opensWithLink=0.41 instructions#likeTitle:0=0.41
form:labelled=0.42 under:false:0=0.42 ofContent:4=0.42 count/previous:other=0.42 rating#twins:0=0.42 items/none=0.42
brand#line:false:false=0.42 stock/is:plain=0.42 stock/is:plain:undefined=0.42 stock/is:plain:best3=0.42
image/fromHeadline:1=0.42 is:classed=0.43 labelled+next:other:loose=0.43 inAddress=0.43 earliest=0.43
term/labelled+within:li=0.43 term/none=0.43 episodes#bare=0.43 name/is:classed=0.43 phrase/tag:h3=0.43
category#digits:0=0.43 brand#digits:0=0.43 brand#inTitle0:0=0.43 key:whole:state=0.44 name/lower=0.44
author#twins:0=0.44 date#againstLinked=0.44 code/inAddress=0.44 link=0.45 trail:word=0.45 title#likeTitle:2=0.45
money/labelled+order:0=0.45 ingredients#counted:2=0.45 stock/unsaid=0.45 passages/next:unknown=0.45
source:labelled=0.46 echo:linked=0.46 labelled+fromHeadline:0=0.46 phrase/line:true:false=0.46 date/year=0.46
brand#capitals=0.46 twins:0=0.47 within:td=0.47 ofContent:6=0.47 width:6=0.47 title/likeTitle:3=0.47 prose/twins:0=0.47
prose/inSummary=0.47 phrase/is:classed=0.47 date#day=0.47 passages/sentence=0.47 latest=0.48 inNamedPart:own=0.48
none=0.48 title/state:nth:0=0.48 count/previous:other:tight=0.48 phrase/texts:0=0.48 items/under:false:true=0.48
trail:whole=0.49 lead=0.49 holdsNamed:word=0.49 title/inHeadline=0.49 title/inNamed=0.49 title#twins:0=0.49
prose/divided=0.49 description#firstTwin=0.49 phrase/is:classed:tier:own=0.49 phrase/none=0.49 category#capitals=0.49
category#line:true:true=0.49 category#inAddress=0.49 code/named=0.49 items/counted:2=0.49 brand#is:plain=0.49
brand#is:plain:undefined=0.49 instructions#is:plain:best3=0.49 named=0.5 nextFilled:inside=0.5
is:classed:tier:label=0.5 item:button=0.5 title/asHeadline=0.5 title/under:false:true=0.5 prose/fromHeadline:1=0.5
phrase/previous:own=0.5 ingredients#sentences:0=0.5 passages/sentences:2=0.5 items:3=0.51 items:5=0.51 term/tag:td=0.51
prose/none=0.51 phrase/divided=0.51 ingredients#item:li=0.51 labelled+fromHeadline:1=0.52 title/likeTitle:2=0.52
title/inNamed:akin=0.52 name/previous:size:0=0.52 name/none=0.52 author#fromHeadline:1=0.52 brand#alsoShown:0=0.52
named:own=0.53 next:end=0.53 next:tight=0.53 inSummary=0.53 phrase/nextFilled:word=0.53 is:classed:tier:own=0.54
is:classed:best3=0.54 description#sentence=0.54 name/is:hinted:tier:own=0.54 price#twins:0=0.54
previous:other:even=0.55 item:b=0.55 labelled+next:size:0=0.55 icon:inside=0.55 width:7=0.55
term/is:classed:tier:own=0.55 illustrator#tag:a=0.55 is:classed:best1=0.56 labelled+tag:h3=0.56 title#asHeadline=0.56
count/bare=0.56 phrase/region:own=0.56 money/order:0=0.56 rating#line:true:false=0.56 fromHeadline:2=0.57
title/none=0.57 name/tag:strong=0.57 category#is:plain=0.57 image/is:plain:best3=0.57 link:end=0.58 lead:end=0.58
form:address=0.58 source:address=0.58 term/key:whole=0.58 image#fromHeadline:2=0.58 self:inside=0.59
previous:size:0=0.59 labelled+tag:b=0.59 tag:h3=0.6 term/next:other:even=0.6 count/within:li=0.6 name/tag:td=0.6
date/day=0.6 inNamed:whole=0.61 author#capitals=0.61 money/twins:0=0.61 number/line:true:false=0.61
items/sentences:0=0.61 source:part=0.62 labelled+next:rival=0.62 instructions#counted:0=0.62 previous:own=0.63
tag:h5=0.63 term/tier:own=0.63 passages/counted:0=0.63 former=0.64 ofContent:5=0.64 link:label=0.65
format#next:other:even=0.65 image#firstTwin=0.65 slotSame:none=0.66 is:labelled:tier:label=0.66
description#echo:meta=0.66 name/opensWithLabel=0.66 phrase/tier:own=0.66 phrase/form:labelled=0.66 prose/firstTwin=0.67
price#order:0=0.67 number/twins:0=0.67 brand#region:footer=0.67 fromHeadline:1=0.68 attribute:nth:0=0.68
state:nth:0=0.68 phrase/slotOn:some=0.68 passages/is:plain:best3=0.68 image/fromHeadline:2=0.68 covers:4=0.69
title/twins:0=0.69 lead:end:between=0.7 title/within:h1=0.7 name/region:footer=0.7 author#labelled+capitals=0.7
prose/sentence=0.71 author#labelled+twins:0=0.71 items:4=0.72 passages/item:p=0.72 image#twins:0=0.72
echo:attribute=0.73 description#tag:h2=0.73 author#likeTitle:0=0.73 brand#opensTitle0=0.73 unit=0.74 echo:meta=0.75
items/item:li=0.75 paragraphs#item:p=0.75 category#is:plain:undefined=0.77 labelled+form:labelled=0.78 sure!odds=0.78
sure!base=0.79 is:hinted:best2=0.8 goesOn=0.8 format#next:other=0.8 day=0.81 labelled+region:undefined=0.82
item:li=0.83 region:undefined=0.83 within:label=0.84 labelled+within:h4=0.84 title#tag:h1=0.84 category#tag:a=0.84
next:end:tight=0.85 inNamedBox:label=0.85 title/tag:h1=0.85 named:whole=0.86 altOfHeadline=0.86 order:0=0.87
phrase/named:whole=0.88 image/firstTwin=0.88 next:size:0=0.89 prose/echo:meta=0.89 labelled+tag:dd=0.93
brand#inTitle0=0.93 source:firstPart=0.95 image/twins:0=0.95 lead:between=0.96 prose/tag:h2=0.98 lead:word=1.03
item:p=1.04 echo:state=1.05 tag:td=1.09 labelled+order:0=1.1 lead:own=1.14 nextFilled:word=1.26 brand#isSite=1.27
unsaid=1.29 year=1.38 phrase/afterNumber=1.5 previousFilled:word=2.38`;
