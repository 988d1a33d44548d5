// Written by `npm run train`.
// The package’s README has the method, and docs/accuracy.md credits the labelled pages.

export const FIELDS: string = `labelled+form:opening=-1.85 labelled+form:part=-1.53 inTeaser=-1.25 isSite=-1.22 form:part=-1.12 region:header=-1.09
region:related=-1.05 repeated:1=-1.04 previous:akin=-1.04 file:svg=-1.03 covers:0=-1.01 fromHeadline:8=-1.01
item:dd=-1.01 pastBuying=-0.98 key:end:state=-0.97 tag:figcaption=-0.96 fromHeadline:9=-0.96 labelled+after:1=-0.94
self:end=-0.92 linked:nth:2=-0.92 labelled+region:aside=-0.92 labelled+after:2=-0.92 seen:3=-0.91 length:0=-0.91
labelled+before:0=-0.91 fits:times0=-0.9 repeated:2=-0.9 overHeading=-0.89 previous:size:-1=-0.89 before:3=-0.88
source:state=-0.88 previous:size:-2=-0.87 before:4=-0.86 linked:nth:1=-0.86 fromHeadline:7=-0.86 form:byline=-0.86
next:other:tight=-0.86 labelled+within:h3=-0.86 region:comments=-0.85 seen:2=-0.84 labelled+after:3=-0.83
previous:size:-3=-0.82 tag:em=-0.82 is:labelled:tier:akin=-0.82 phrase/lines:true=-0.82 colonAtEnd=-0.81
labelled+form:match=-0.81 labels:4=-0.81 key:attribute=-0.79 labelled+after:4=-0.79 name/asHeadline=-0.79
opensWithLabel=-0.78 twins:4=-0.77 state:nth:1=-0.77 key:end:linked=-0.76 texts:1=-0.76 form:opening=-0.76
region:aside=-0.76 is:labelled:undefined=-0.76 tier:akin=-0.76 previous:size:-4=-0.76 items:1=-0.75 state:nth:2=-0.75
title/likeTitle:0=-0.75 items/counted:0=-0.75 labelled+region:navigation=-0.74 under:false:1=-0.73 after:4=-0.72
labelled+tag:strong=-0.72 previous:start=-0.72 named:rival=-0.72 key:start=-0.72 seen:1=-0.72 after:3=-0.71 tag:li=-0.7
label=-0.7 labelled+length:0=-0.7 ofContent:0=-0.7 phrase/named:end=-0.7 within:li=-0.69 image/alsoShown:0=-0.69
key:akin=-0.68 labels:3=-0.68 labelled+texts:4=-0.68 slotOn:none=-0.68 phrase/region:aside=-0.68 tag:button=-0.67
lead:akin=-0.67 texts:2=-0.66 is:labelled:tier:name=-0.66 next:loose=-0.66 labelled+region:footer=-0.66
farBelowNeighbour=-0.66 phrase/texts:1=-0.65 fromHeadline:0=-0.64 order:3=-0.64 width:1=-0.64 itemLength:7=-0.64
self:other=-0.62 sentences:1=-0.62 icon:whole=-0.62 inNamedBox:inside=-0.62 date/rivals:0=-0.62 againstLinked=-0.6
is:plain:best0=-0.6 texts:4=-0.6 before:2=-0.6 region:control=-0.6 ingredients#counted:0=-0.6 tag:h4=-0.59
icon:name=-0.59 labelled+lines:true=-0.59 previous:start:even=-0.59 labelled+tag:li=-0.58 title#likeTitle:0=-0.58
term/alsoShown:0=-0.58 key:state=-0.57 labelled+within:p=-0.57 name/is:plain:best3=-0.57 self:name=-0.56 item:a=-0.56
under:false:2=-0.56 slotSame:all=-0.56 date/named:whole=-0.56 passages/is:plain:best0=-0.56 region:footer=-0.55
labelled+before:1=-0.55 width:2=-0.55 labelled+fromHeadline:8=-0.55 labelled+form:firstPart=-0.55 term/twins:0=-0.55
passages/items:1=-0.55 next:unknown=-0.54 title/divided=-0.54 phrase/bare=-0.54 illustrator#twins:0=-0.54
lines:true=-0.53 icon:end=-0.53 key:end:attribute=-0.53 is:classed:tier:akin=-0.53 date#tier:own=-0.53
money/againstLinked=-0.53 twins:2=-0.52 after:2=-0.52 labelled+region:header=-0.52 previous:whole:loose=-0.52
itemLength:6=-0.52 state:depth:0=-0.52 name/is:plain=-0.52 name/is:plain:undefined=-0.52 count/element=-0.52
image#alsoShown:0=-0.52 prose/line:false:true=-0.52 tag:time=-0.51 term=-0.51 twins:3=-0.51 next:whole:loose=-0.51
labelled+fromHeadline:9=-0.51 phrase/is:plain:best1=-0.51 passages/seen:0=-0.51 labelled+fromHeadline:7=-0.5
valueOn:all=-0.5 passages/sentences:0=-0.5 passages/labelled+firstTwin=-0.5 twins:1=-0.49 fromHeadline:6=-0.49
zero=-0.49 name/opensTitle1=-0.49 date#rivals:0=-0.49 code/region:own=-0.49 passages/ofContent:0=-0.49
nextFilled:whole=-0.48 length:10=-0.48 name/sentence=-0.48 paragraphs#covers:all=-0.48 previousFilled=-0.47
form:butLast=-0.47 within:figcaption=-0.47 name/tag:li=-0.47 author#named=-0.47 author#self=-0.47 term/firstTwin=-0.47
term/valueOn:none=-0.47 format#tag:a=-0.47 instructions#is:plain:best0=-0.47 before:0=-0.46 alsoShown:0=-0.46
counted:0=-0.46 previous:inside=-0.46 within:button=-0.46 is:hinted:best3=-0.46 title#tag:a=-0.46
term/inNamedBox:name=-0.46 prose/bare=-0.46 prose/is:hinted:best1=-0.46 labelled+tag:label=-0.45 previous:even=-0.45
region:navigation=-0.45 hasSite=-0.45 labelled+likeTitle:1=-0.45 labelled+line:false:false=-0.45 next:own=-0.45
tag:option=-0.45 name/tag:h1=-0.45 date/order:0=-0.45 phrase/region:footer=-0.45 image/twins:1=-0.45
prose/key:own=-0.45 attribute:nth:2=-0.44 under:false:4=-0.44 sign=-0.44 holdsNamed:inside=-0.44
labelled+region:dialog=-0.44 author#named:own=-0.44 date#is:classed:tier:own=-0.44 phrase/is:plain:undefined=-0.44
measure/element=-0.44 category#alsoShown:0=-0.44 line:false:false=-0.43 bare=-0.43 attribute:nth:1=-0.43
overLead:other=-0.43 slotOn:some=-0.43 title/sentence=-0.43 title/hasSite=-0.43 term/is:plain:best3=-0.43
phrase/within:p=-0.43 measure/region:own=-0.43 image/named:whole=-0.43 passages/item:strong=-0.43 after:0=-0.42
labels:0=-0.42 texts:3=-0.42 withDigit:1=-0.42 under:false:3=-0.42 labelled+next:own=-0.42 within:em=-0.42
inNamedPart:label=-0.42 name/inAddress=-0.42 date#named:whole=-0.42 phrase/texts:2=-0.42 phrase/is:plain:best3=-0.42
code/is:plain:best3=-0.42 items/items:1=-0.42 prose/tier:own=-0.42 place/texts:0=-0.42
place/labelled+next:other:loose=-0.42 in:date=-0.41 next:marked=-0.41 ofOther=-0.41 within:a=-0.41 name/digits:1=-0.41
phrase/tag:h2=-0.41 phrase/labelled+lines:true=-0.41 measure/is:plain=-0.41 measure/is:plain:undefined=-0.41
money/inCard=-0.41 email/none=-0.41 prose/colon=-0.41 place/labelled+next:other=-0.41 length:1=-0.4 named:inside=-0.4
labelled+next:tight=-0.4 previous:label=-0.4 file:gif=-0.4 holdsNamed:akin=-0.4 labelled+tag:small=-0.4
name/is:plain:best0=-0.4 name/region:navigation=-0.4 date#fits:times0=-0.4 phrase/form:opening=-0.4
phrase/slotOn:all=-0.4 measure/labelled+form:match=-0.4 price#againstLinked=-0.4 order:2=-0.39 previous:word=-0.39
labelled+tag:time=-0.39 labels:2=-0.39 labelled+twins:3=-0.39 itemLength:5=-0.39 labelled+fromHeadline:6=-0.39
labelled+region:comments=-0.39 labelled+next:end:tight=-0.39 labelled+region:related=-0.39 title/slotOn:some=-0.39
term/likeTitle:0=-0.39 term/colon=-0.39 phrase/digits:0=-0.39 phrase/is:plain=-0.39 phrase/labelled+twins:0=-0.39
measure/line:true:true=-0.39 items/named:inside=-0.39 prose/tag:a=-0.39 description#line:false:true=-0.39
digits:1=-0.38 fromHeadline:5=-0.38 is:hinted:best0=-0.38 key:end=-0.38 form:image=-0.38 source:image=-0.38
key:start:meta=-0.38 labelled+next:marked=-0.38 nextFilled:akin=-0.38 title/line:false:false=-0.38
name/is:labelled:tier:own=-0.38 name/is:plain:best2=-0.38 date/next:other:loose=-0.38 term/fromHeadline:1=-0.38
term/is:labelled:tier:name=-0.38 term/inCard=-0.38 phrase/before:0=-0.38 phrase/opensWithLink=-0.38 count/texts:0=-0.38
image/file:svg=-0.38 category#next:other=-0.38 items/labelled+firstTwin=-0.38 prose/words:2=-0.38
instructions#labelled+firstTwin=-0.38 line:false:true=-0.37 previous:size:4=-0.37 linked:depth:1=-0.37
linked:depth:2=-0.37 withHeadline:9=-0.37 item:h2=-0.37 within:small=-0.37 labelled+within:button=-0.37
title/is:hinted:tier:name=-0.37 name/digits:2=-0.37 name/inNamed:end=-0.37 name/item:p=-0.37
name/labelled+form:list=-0.37 barcode/labelled+next=-0.37 barcode/labelled+next:whole=-0.37
barcode/labelled+next:marked=-0.37 code/echo:later=-0.37 prose/twins:4=-0.37 stock/none=-0.37 number/inNamed=-0.37
instructions#item:strong=-0.37 within:p=-0.36 is:plain:best3=-0.36 next:whole=-0.36 labelled+withHeadline:8=-0.36
overLeadFilled=-0.36 labelled+texts:2=-0.36 tag:h6=-0.36 title/is:classed:tier:label=-0.36 title#divided=-0.36
date/tier:name=-0.36 date#alsoShown:0=-0.36 term/apart=-0.36 term/is:hinted:best2=-0.36
phrase/labelled+form:opening=-0.36 count/is:plain:best3=-0.36 image/fromHeadline:6=-0.36 image#twins:1=-0.36
category#inNamedBox=-0.36 review_count#none=-0.36 prose/inAddress=-0.36 is:plain=-0.35 is:plain:undefined=-0.35
holdsNamed:end=-0.35 digits:3=-0.35 inNamedPart=-0.35 labelled+bare=-0.35 previous:control=-0.35 item:h3=-0.35
labelled+likeTitle:3=-0.35 name/within:li=-0.35 name/previous:other:tight=-0.35 name/labelled+tag:li=-0.35
name/lead:end:first=-0.35 term/inTitle1=-0.35 phrase/lower=-0.35 image/fromHeadline:7=-0.35 code/inTitle0:0=-0.35
code/is:plain=-0.35 code/is:plain:undefined=-0.35 description#key:own=-0.35 description#is:hinted:best1=-0.35
instructions#element=-0.35 colon=-0.34 within:address=-0.34 length:9=-0.34 title/tag:p=-0.34 name/inNamed:own=-0.34
author#sentence=-0.34 date/labelled+tag:p=-0.34 term/labelled+lines:true=-0.34 term/labelled+within:td=-0.34
phrase/inSummary=-0.34 measure/is:plain:best3=-0.34 image/is:classed=-0.34 items/sentences:1=-0.34
description#bare=-0.34 ingredients#items:1=-0.34 ingredients#inNamed=-0.34 words:2=-0.33 previous:other:tight=-0.33
follows:undefined=-0.33 item:em=-0.33 width:3=-0.33 labelled+texts:3=-0.33 title/tag:a=-0.33 title/echo:meta=-0.33
name/bare=-0.33 author#previous:all=-0.33 date/next:other=-0.33 term/in:type=-0.33 term/lines:false=-0.33
term/is:plain=-0.33 phrase/named:start=-0.33 category#inNamedBox:name=-0.33 money/likeTitle:0=-0.33
money/pastBuying=-0.33 items/region:own=-0.33 items/echo:linked=-0.33 items/line:true:false=-0.33 format#twins:0=-0.33
prose/capitals=-0.33 rating#line:true:true=-0.33 passages/counted:1=-0.33 instructions#named:inside=-0.33
place/apart=-0.33 inCard=-0.32 sentences:0=-0.32 icon=-0.32 precedes:-=-0.32 header=-0.32
title/labelled+line:false:true=-0.32 title#sentence=-0.32 name/twins:4=-0.32 name/in:col=-0.32 author#named:end=-0.32
author#inHeadline=-0.32 date/fits:times0=-0.32 term/key:end=-0.32 term/inNamed:label=-0.32 term/inNamedPart:whole=-0.32
phrase/words:1=-0.32 phrase/line:false:false=-0.32 measure/againstLinked=-0.32 image/width:1=-0.32
image#named:whole=-0.32 category#is:classed:tier:own=-0.32 category#firstTwin=-0.32 prose/fromHeadline:0=-0.32
description#words:2=-0.32 description#tier:own=-0.32 number/line:true:true=-0.32 paragraphs#bare=-0.32
instructions#seen:0=-0.32 in:link=-0.31 in:category=-0.31 next:size:4=-0.31 in:entry=-0.31 labelled+likeTitle:2=-0.31
icon:rival=-0.31 labelled+next:name=-0.31 rivals:4=-0.31 within:time=-0.31 labelled+order:3=-0.31 aboveNeighbour=-0.31
title/digits:0=-0.31 title/labelled+within:li=-0.31 author#is:classed:tier:own=-0.31 author#term=-0.31
term/region:own=-0.31 term/opensTitle0=-0.31 term/digits:3=-0.31 term/inNamedPart=-0.31 term/echo:state=-0.31
term/previous:akin=-0.31 phrase/fromHeadline:2=-0.31 phrase/twins:1=-0.31 phrase/self=-0.31
phrase/labelled+capitals=-0.31 phrase/lead:other=-0.31 phrase/lead:other:first=-0.31 updated#againstLinked=-0.31
image/in:author=-0.31 image/tier:own=-0.31 image#in:author=-0.31 code/inTitle0=-0.31 code/inHeadline=-0.31
code/key:name=-0.31 items/seen:0=-0.31 items/sentences:2=-0.31 description#colon=-0.31 number/inNamed:end=-0.31
rating#form:match=-0.31 passages/digits:0=-0.31 paragraphs#digits:0=-0.31 echo:later=-0.3 next=-0.3 counted:1=-0.3
form:match=-0.3 named:label=-0.3 holdsNamed=-0.3 withHeadline:7=-0.3 previous:size:3=-0.3 state:depth:2=-0.3
previous:other:loose=-0.3 overLead:unknown=-0.3 tag:dd=-0.3 nextFilled:end=-0.3 key:start:attribute=-0.3 fits:0=-0.3
title/labelled+bare=-0.3 title/in:entry=-0.3 title/echo:attribute=-0.3 name/term=-0.3 name/withDigit:1=-0.3
date#is:classed=-0.3 term/seen:0=-0.3 term/tag:h3=-0.3 phrase/line:true:true=-0.3 phrase/labelled+digits:0=-0.3
phrase/under:true:0=-0.3 phrase/labelled+texts:1=-0.3 measure/seen:0=-0.3 image/apart=-0.3 image/fromHeadline:5=-0.3
image#fromHeadline:6=-0.3 category#in:type=-0.3 category#tier:name=-0.3 code/echo:linked=-0.3 code/previous:whole=-0.3
items/inNamed:own=-0.3 prose/texts:4=-0.3 description#twins:4=-0.3 inNamed:start=-0.29 withHeadline:8=-0.29
labelled+lower=-0.29 labelled+before:2=-0.29 tag:th=-0.29 previous:inside:even=-0.29 is:plain:tier:own=-0.29
previous:start:tight=-0.29 state:depth:3=-0.29 previousFilled:akin=-0.29 header:whole=-0.29 title/words:1=-0.29
title/in:post=-0.29 title/form:labelled=-0.29 title#in:post=-0.29 title#hasSite=-0.29 title#in:entry=-0.29
name/words:2=-0.29 name/inSummary=-0.29 author#labelled+lines:false=-0.29 date/inNamed:whole=-0.29 date#order:0=-0.29
term/element=-0.29 term/fromHeadline:2=-0.29 term/labelled+element=-0.29 phrase/is:hinted:best0=-0.29
phrase/slotOn:none=-0.29 image/width:2=-0.29 image#fromHeadline:7=-0.29 prose/is:hinted:tier:own=-0.29
description#tag:a=-0.29 ingredients#region:own=-0.29 passages/ofContent:1=-0.29 instructions#slotOn:all=-0.29
words:1=-0.28 previous:inside:tight=-0.28 next:size:3=-0.28 next:start:tight=-0.28 fromHeadline:-7=-0.28
name/shown:1=-0.28 name/line:false:false=-0.28 name/isSite=-0.28 name/labelled+line:false:false=-0.28
author#inTitle0:0=-0.28 author#colon=-0.28 author#labelled+line:false:true=-0.28 author#labelled+bare=-0.28
date#next:other:loose=-0.28 term/form:whole=-0.28 term/digits:2=-0.28 term/digits:1=-0.28 term/asHeadline=-0.28
term/inNamedPart:name=-0.28 term/link:whole=-0.28 term/withHeadline:9=-0.28 phrase/form:part=-0.28
phrase/inTeaser=-0.28 count/againstLinked=-0.28 count/line:true:false=-0.28 measure/form:whole=-0.28
measure/under:false:true=-0.28 image#file:svg=-0.28 category#againstLinked=-0.28 category#twins:0=-0.28
category#is:classed=-0.28 category#line:true:false=-0.28 category#is:hinted:tier:name=-0.28
code/is:classed:tier:name=-0.28 code/under:false:false=-0.28 money/labelled+order:1=-0.28 items/labels:0=-0.28
prose/is:hinted=-0.28 prose/length:4=-0.28 prose/lines:true=-0.28 price#order:1=-0.28 availability#none=-0.28
number/inNamed:name=-0.28 rating#inNamed=-0.28 ingredients#inNamed:end=-0.28 ingredients#labelled+firstTwin=-0.28
passages/inNamed:name=-0.28 seen:0=-0.27 form:firstPart=-0.27 previous:unknown=-0.27 after:1=-0.27
labelled+twins:4=-0.27 inNamedBox:own=-0.27 title/seen:0=-0.27 title#line:false:false=-0.27
title#is:hinted:tier:name=-0.27 title#is:classed:tier:label=-0.27 name/lines:false=-0.27 name/words:3=-0.27
name/fromHeadline:4=-0.27 author#line:false:false=-0.27 author#labelled+twins:4=-0.27
date/labelled+line:true:true=-0.27 date/is:classed:best1=-0.27 date#source:linked=-0.27 date#key:whole=-0.27
date#key:linked=-0.27 term/inTitle1:0=-0.27 term/shown:1=-0.27 term/named:name=-0.27 term/label=-0.27
term/labelled+line:true:true=-0.27 term/next:other:loose=-0.27 term/fromHeadline:3=-0.27 term/is:plain:tier:own=-0.27
count/line:true:true=-0.27 count/slotSame:none=-0.27 measure/lines:false=-0.27 measure/labelled+after:0=-0.27
updated#tier:name=-0.27 image#is:classed=-0.27 category#line:false:true=-0.27 money/order:1=-0.27
money/valueOn:none=-0.27 items/repeated:1=-0.27 features#is:plain=-0.27 features#is:plain:undefined=-0.27
prose/words:1=-0.27 description#inAddress=-0.27 ingredients#named:inside=-0.27 year/afterNumber=-0.27
passages/is:classed=-0.27 passages/inNamed:inside=-0.27 passages/inSummary=-0.27 place/is:plain=-0.27
place/is:plain:undefined=-0.27 shown:1=-0.26 likeTitle:0=-0.26 fromHeadline:4=-0.26 next:size:2=-0.26 next:start=-0.26
inNamedPart:whole=-0.26 inContent:0=-0.26 name/inHeadline=-0.26 name/item:li=-0.26 name/is:hinted:best2=-0.26
name/digits:3=-0.26 author#opensTitle1=-0.26 author#previous:marked=-0.26 author#lead:end:first=-0.26
author#labelled+comma=-0.26 author#labelled+next:other=-0.26 author#labelled+twins:3=-0.26 date/named=-0.26
date#linked:depth:0=-0.26 term/labelled+comma=-0.26 term/is:classed:tier:akin=-0.26 phrase/next:other=-0.26
count/labelled+order:0=-0.26 measure/is:classed:best0=-0.26 measure/labelled+twins:0=-0.26 image/twins:2=-0.26
image#fromHeadline:5=-0.26 image#width:1=-0.26 money/labelled+element=-0.26 items/withDigit:0=-0.26
items/previous:whole:tight=-0.26 episodes#element=-0.26 description#length:4=-0.26 price#labelled+texts:0=-0.26
price#inCard=-0.26 number/tier:own=-0.26 year/after:0=-0.26 passages/labels:0=-0.26 passages/is:classed:best1=-0.26
passages/counted:2=-0.26 instructions#in:main=-0.26 instructions#items:1=-0.26 place/previous:size:0=-0.26
digits:2=-0.25 in:group=-0.25 source:attribute=-0.25 attribute:depth:0=-0.25 under:false:true=-0.25
fromHeadline:-6=-0.25 labelled+next:other:tight=-0.25 under:true:4=-0.25 overLead:other:even=-0.25 title/length:2=-0.25
title#tag:p=-0.25 name/item:a=-0.25 name/lead:label=-0.25 author#self:name=-0.25 author#texts:1=-0.25
date/region:main=-0.25 date#labelled+tag:p=-0.25 phrase/inTitle1=-0.25 count/lines:false=-0.25
category#inTitle1:0=-0.25 category#is:labelled:tier:name=-0.25 code/under:false:0=-0.25 items/is:plain:undefined=-0.25
items/named=-0.25 items/labelled+words:1=-0.25 format#likeTitle:0=-0.25 description#capitals=-0.25
description#texts:4=-0.25 sku#region:own=-0.25 ingredients#echo:linked=-0.25 ingredients#line:true:false=-0.25
year/region:own=-0.25 passages/repeated:0=-0.25 passages/named:inside=-0.25 paragraphs#items:1=-0.25
paragraphs#ofContent:0=-0.25 publisher#line:true:true=-0.25 length:2=-0.24 next:end:even=-0.24 opensWithLink=-0.24
labelled+texts:1=-0.24 shown:3=-0.24 fromHeadline:-8=-0.24 title/inTitle0:0=-0.24 title/slotSame:all=-0.24
name/seen:0=-0.24 name/twins:3=-0.24 name/under:true:false=-0.24 author#tag:h2=-0.24 author#is:labelled:tier:own=-0.24
author#named:whole=-0.24 author#item:p=-0.24 author#labelled+tag:li=-0.24 date/named:rival=-0.24 date#next:other=-0.24
term/in:object=-0.24 term/line:true:true=-0.24 term/is:plain:undefined=-0.24 term/named=-0.24 term/echo:linked=-0.24
term/inNamedBox:end=-0.24 term/tier:akin=-0.24 phrase/texts:3=-0.24 phrase/in:hero=-0.24 phrase/self:own=-0.24
phrase/inNamed:whole=-0.24 phrase/region:related=-0.24 phrase/tag:td=-0.24 count/inTitle0=-0.24 count/firstTwin=-0.24
image/twins:3=-0.24 image#tier:own=-0.24 category#in:object=-0.24 category#fromHeadline:1=-0.24 category#key:own=-0.24
category#link:whole=-0.24 performer#inTitle0=-0.24 performer#asHeadline=-0.24 money/labelled+texts:0=-0.24
items/is:plain=-0.24 items/previous:other:tight=-0.24 items/lower=-0.24 prose/opensWithLink=-0.24
description#fromHeadline:0=-0.24 ingredients#sentences:1=-0.24 paragraphs#likeTitle:0=-0.24
paragraphs#ofContent:1=-0.24 instructions#counted:1=-0.24 instructions#withDigit:0=-0.24
place/labelled+likeTitle:0=-0.24 place/previous:all=-0.24 region:promotion=-0.23 tag:label=-0.23 covers:1=-0.23
width:0=-0.23 next:some=-0.23 previousFilled:inside=-0.23 labelled+within:ol=-0.23 overLeadFilled:start=-0.23
labelled+withHeadline:9=-0.23 previousFilled:end=-0.23 lead:other:between=-0.23 labelled+tag:option=-0.23
title/is:classed=-0.23 title/comma=-0.23 title/line:false:true=-0.23 title/valueOn:all=-0.23 title#inTitle0:0=-0.23
title#echo:attribute=-0.23 name/in:link=-0.23 name/fromHeadline:5=-0.23 name/previous:loose=-0.23 name/inNamed=-0.23
name/icon:start=-0.23 name/next:control=-0.23 author#inAddress=-0.23 author#previous:unknown=-0.23
author#self:whole=-0.23 author#link=-0.23 author#labelled+digits:1=-0.23 author#labelled+next:other:loose=-0.23
date/fromHeadline:6=-0.23 date#linked:nth:0=-0.23 term/length:3=-0.23 term/tag:h5=-0.23 phrase/region:header=-0.23
phrase/tag:h1=-0.23 count/inTitle0:0=-0.23 count/before:0=-0.23 count/lead=-0.23 measure/afterNumber=-0.23
team#is:plain=-0.23 team#is:plain:undefined=-0.23 image/key:whole=-0.23 image/fromHeadline:8=-0.23 image#apart=-0.23
image#width:2=-0.23 performer#inSummary=-0.23 items/words:1=-0.23 items/twins:1=-0.23 items/is:plain:best1=-0.23
items/covers:1=-0.23 items/items:2=-0.23 items/itemLength:5=-0.23 format#sentence=-0.23 prose/likeTitle:0=-0.23
prose/in:primary=-0.23 description#in:primary=-0.23 rating#tier:own=-0.23 ingredients#items:2=-0.23
instructions#sentences:0=-0.23 place/divided=-0.23 location#texts:0=-0.23 digits:0=-0.22 next:size:1=-0.22
linked:1=-0.22 holdsNamed:own=-0.22 fromHeadline:-5=-0.22 file:png=-0.22 trail:end=-0.22 title/source:linked=-0.22
title/key:linked=-0.22 title/key:whole:linked=-0.22 title/source:whole=-0.22 title/named:rival=-0.22
title#form:labelled=-0.22 name/is:hinted:tier:name=-0.22 name/previous:unknown=-0.22
name/labelled+next:other:loose=-0.22 author#tier:own=-0.22 author#is:classed:best1=-0.22 author#withDigit:1=-0.22
author#under:true:false=-0.22 date/apart=-0.22 date/tag:h1=-0.22 date#key:whole:linked=-0.22 date#inNamed:whole=-0.22
term/region:header=-0.22 term/length:4=-0.22 term/inNamedBox=-0.22 phrase/length:1=-0.22 phrase/follows:undefined=-0.22
phrase/overHeading=-0.22 phrase/in:entry=-0.22 phrase/in:inside=-0.22 count/inSummary=-0.22 measure/colon=-0.22
image/is:classed:best1=-0.22 image/in:lazy=-0.22 image#in:lazy=-0.22 performer#inAddress=-0.22
brand#labelled+inSummary=-0.22 code/inTitle1:0=-0.22 code/previous:all=-0.22 money/is:classed:best0=-0.22
money/tag:li=-0.22 items/is:plain:best3=-0.22 prose/region:promotion=-0.22 description#is:hinted:tier:own=-0.22
engine#is:plain=-0.22 engine#is:plain:undefined=-0.22 number/inNamedBox=-0.22 ingredients#inNamed:own=-0.22
year/line:true:true=-0.22 passages/in:container=-0.22 passages/fromHeadline:1=-0.22 passages/lower=-0.22
location#apart=-0.22 withHeadline:5=-0.21 withDigit:2=-0.21 overLeadFilled:word=-0.21 lead:start=-0.21
lead:start:first=-0.21 labelled+words:5=-0.21 toBuying:-6=-0.21 valueOn:none=-0.21 title/in:flex=-0.21
title/precedes:-=-0.21 title/in:category=-0.21 title/is:hinted:tier:own=-0.21 title/within:a=-0.21 title#length:2=-0.21
title#words:1=-0.21 title#in:category=-0.21 title#is:hinted:best1=-0.21 name/tag:h2=-0.21 name/length:4=-0.21
name/seen:3=-0.21 name/link:own=-0.21 name/has:by=-0.21 name/under:false:true=-0.21 name/labelled+twins:4=-0.21
name/labelled+within:h3=-0.21 author#is:classed=-0.21 author#asHeadline=-0.21 author#named:start=-0.21
date/inTitle0=-0.21 date/is:plain:best0=-0.21 date/line:false:true=-0.21 date/inCard=-0.21 date/next:unknown=-0.21
date/labelled+next:unknown=-0.21 date#named=-0.21 date#labelled+line:true:true=-0.21 date#key:own=-0.21
date#is:classed:best1=-0.21 date#is:classed:best3=-0.21 term/sentence=-0.21 term/source:meta=-0.21
term/meta:depth:0=-0.21 term/meta:nth:0=-0.21 term/overHeading=-0.21 term/key:akin=-0.21 term/inNamed:akin=-0.21
term/slotOn:none=-0.21 phrase/likeTitle:3=-0.21 phrase/twins:0=-0.21 count/lead:whole=-0.21 count/lead:first=-0.21
count/labelled+firstTwin=-0.21 measure/previous:end=-0.21 measure/ofOther=-0.21 measure/previous:end:tight=-0.21
height#againstLinked=-0.21 image/is:plain:best2=-0.21 category#next:other:loose=-0.21 category#key:end=-0.21
category#fromHeadline:4=-0.21 category#inNamed=-0.21 category#inNamedBox:inside=-0.21 category#inNamedPart:whole=-0.21
money/order:2=-0.21 items/is:classed:tier:own=-0.21 items/labelled+form:whole=-0.21 items/is:hinted:undefined=-0.21
items/labelled+next:unknown=-0.21 items/itemLength:6=-0.21 review_count#againstLinked=-0.21 prose/line:true:false=-0.21
prose/within:p=-0.21 prose/within:figcaption=-0.21 prose/next:other:even=-0.21 prose/slotOn:some=-0.21
prose/slotOn:none=-0.21 description#words:1=-0.21 description#is:hinted=-0.21 description#lines:true=-0.21
price#pastBuying=-0.21 sku#inTitle0:0=-0.21 number/length:0=-0.21 ingredients#labelled+words:1=-0.21
ingredients#sentences:2=-0.21 genre#previous:some=-0.21 genre#labelled+bare=-0.21 passages/holdsNamed:inside=-0.21
instructions#likeTitle:1=-0.21 instructions#texts:4=-0.21 place/slotOn:some=-0.21 in:object=-0.2 in:meta=-0.2
itemLength:1=-0.2 in:background=-0.2 has:by=-0.2 labelled+firstTwin=-0.2 under:true:3=-0.2 labelled+before:3=-0.2
labelled+next:unknown=-0.2 within:strong=-0.2 toBuying:-5=-0.2 besideFormer=-0.2 ofContent:1=-0.2 title/element=-0.2
title/labelled+digits:0=-0.2 title/lower=-0.2 title#lines:false=-0.2 name/form:whole=-0.2 name/divided=-0.2
name/lead:first=-0.2 name/inNamed:whole=-0.2 name/labels:4=-0.2 author#is:classed:best0=-0.2 author#opensTitle0=-0.2
author#opensWithLink=-0.2 author#labelled+twins:2=-0.2 date/withHeadline:5=-0.2 date/fromHeadline:5=-0.2
date/is:hinted=-0.2 date/fromHeadline:4=-0.2 date/in:updated=-0.2 term/within:li=-0.2 term/tier:name=-0.2
phrase/length:2=-0.2 phrase/twins:2=-0.2 phrase/seen:0=-0.2 phrase/shown:1=-0.2 phrase/tag:h4=-0.2 phrase/in:font=-0.2
phrase/region:dialog=-0.2 phrase/holdsNamed:word=-0.2 phrase/labelled+before:0=-0.2 count/region:own=-0.2
count/key:name=-0.2 measure/labelled+before:0=-0.2 image/form:image=-0.2 image/source:image=-0.2 image/shown:3=-0.2
category#fromHeadline:3=-0.2 category#under:false:0=-0.2 code/form:declared=-0.2 code/key=-0.2 code/afterNumber=-0.2
money/previous:even=-0.2 money/previous:whole:even=-0.2 money/farBelowNeighbour=-0.2 money/labelled+order:2=-0.2
money/slotSame:none=-0.2 items/is:classed:best0=-0.2 items/in:container=-0.2 items/labelled+bare=-0.2
items/labelled+length:0=-0.2 items/item:td=-0.2 items/in:recipe=-0.2 features#is:plain:best3=-0.2 prose/length:3=-0.2
prose/form:declared=-0.2 prose/key=-0.2 prose/lower=-0.2 bathrooms#valueOn:some=-0.2 engine#is:plain:best3=-0.2
price#tier:own=-0.2 price#aboveNeighbour=-0.2 sku#echo:linked=-0.2 ingredients#words:1=-0.2 ingredients#named=-0.2
ingredients#repeated:1=-0.2 passages/is:classed:tier:own=-0.2 passages/labelled+form:whole=-0.2
passages/covers:all=-0.2 passages/labelled+bare=-0.2 passages/cutShort=-0.2 paragraphs#named:name=-0.2
instructions#inNamed:inside=-0.2 instructions#ofContent:0=-0.2 place/digits:0=-0.2 inTitle1=-0.19 lines:false=-0.19
line:true:true=-0.19 element=-0.19 in:author=-0.19 words:4=-0.19 inHeadline=-0.19 previous:other=-0.19 key=-0.19
repeated:0=-0.19 order:1=-0.19 nextFilled:own=-0.19 labelled+next:whole:tight=-0.19 header:other=-0.19
labelled+next:start=-0.19 in:styles=-0.19 toBuying:-4=-0.19 title/tag:li=-0.19 title/length:1=-0.19 title/tag:b=-0.19
title/linked:nth:0=-0.19 title/alsoShown:1=-0.19 title/is:classed:best1=-0.19 title#echo:meta=-0.19
title#next:other=-0.19 title#slotOn:some=-0.19 name/texts:0=-0.19 name/line:true:false=-0.19 name/source:linked=-0.19
name/key:linked=-0.19 name/key:whole:linked=-0.19 name/self:whole=-0.19 name/labelled+tag:strong=-0.19
name/previous:label=-0.19 author#within:li=-0.19 author#labelled+fromHeadline:5=-0.19 author#previous=-0.19
author#link:own=-0.19 date/within:li=-0.19 date/previous:name=-0.19 date#form:declared=-0.19 date#key=-0.19
term/is:classed:best0=-0.19 term/term=-0.19 term/withHeadline:8=-0.19 term/tag:strong=-0.19 term/under:false:true=-0.19
term/in:state:category=-0.19 term/inNamedBox:own=-0.19 term/named:akin=-0.19 phrase/region:navigation=-0.19
phrase/fromHeadline:3=-0.19 phrase/in:recipe=-0.19 count/is:hinted:best0=-0.19 image/is:classed:tier:own=-0.19
image/is:classed:best2=-0.19 image/region:aside=-0.19 image#twins:2=-0.19 image#fromHeadline:8=-0.19
category#colon=-0.19 category#inNamedPart:name=-0.19 category#tag:h3=-0.19 category#under:false:false=-0.19
money/order:3=-0.19 items/self=-0.19 items/named:start=-0.19 items/next:unknown=-0.19 shipping#seen:0=-0.19
shipping#is:plain=-0.19 shipping#is:plain:undefined=-0.19 prose/words:3=-0.19 prose/is:plain:best2=-0.19
prose/twins:3=-0.19 prose/is:classed:best1=-0.19 prose/inNamed:end=-0.19 number/is:hinted=-0.19
ingredients#inNamed:name=-0.19 ingredients#previous:whole:tight=-0.19 ingredients#itemLength:5=-0.19
year#region:own=-0.19 passages/in:single=-0.19 paragraphs#is:classed=-0.19 paragraphs#is:classed:best1=-0.19
instructions#divided=-0.19 instructions#item:p=-0.19 instructions#in:single=-0.19 place/before:0=-0.19 in:heading=-0.18
labelled+twins:1=-0.18 has:home=-0.18 in:lazy=-0.18 next:inside=-0.18 tag:address=-0.18 holdsNamed:name=-0.18
overLead:name=-0.18 struck=-0.18 inNamed:akin=-0.18 fromHeadline:-9=-0.18 labelled+length:7=-0.18 title/capitals=-0.18
title/twins:2=-0.18 title/in:group=-0.18 title/previous:end=-0.18 title/labelled+twins:0=-0.18
title/linked:depth:0=-0.18 title/region:dialog=-0.18 title#bare=-0.18 title#in:group=-0.18 title#precedes:-=-0.18
name/region:header=-0.18 name/length:5=-0.18 name/echo:later=-0.18 name/after:0=-0.18 name/is:hinted:undefined=-0.18
name/self:inside=-0.18 name/labelled+twins:3=-0.18 name/item:dd=-0.18 name/labelled+tag:dd=-0.18
author#labelled+region:undefined=-0.18 date/likeTitle:3=-0.18 date/in:date=-0.18 date/fromHeadline:0=-0.18
date/key:name=-0.18 date/alsoShown:0=-0.18 date/in:entry=-0.18 date/key:start=-0.18 date#fromHeadline:6=-0.18
date#fromHeadline:4=-0.18 date#in:updated=-0.18 term/texts:0=-0.18 term/words:3=-0.18 term/key:meta=-0.18
term/inNamed:end=-0.18 phrase/is:labelled=-0.18 phrase/is:labelled:best0=-0.18 phrase/next:other:loose=-0.18
phrase/inNamed=-0.18 phrase/self:start=-0.18 phrase/opensWithLabel=-0.18 count/seen:0=-0.18 count/valueOn:some=-0.18
image/twins:4=-0.18 image/in:block=-0.18 image#in:block=-0.18 category#label=-0.18 category#in:content=-0.18
category#is:plain:tier:own=-0.18 performer#is:plain=-0.18 performer#is:plain:undefined=-0.18 warranty#lines:false=-0.18
warranty#is:plain=-0.18 warranty#is:plain:undefined=-0.18 brand#likeTitle:0=-0.18 brand#labelled+next:other=-0.18
code/length:1=-0.18 code/labelled+line:false:true=-0.18 version#is:plain=-0.18 version#is:plain:undefined=-0.18
version#is:plain:best3=-0.18 money/seen:0=-0.18 money/labelled+order:3=-0.18 items/self:own=-0.18
items/labelled+length:1=-0.18 items/repeated:2=-0.18 shipping#texts:0=-0.18 shipping#lines:false=-0.18
shipping#element=-0.18 shipping#region:own=-0.18 illustrator#firstTwin=-0.18 prose/is:plain:best0=-0.18
prose/valueOn:none=-0.18 description#length:3=-0.18 description#opensWithLink=-0.18 engine#digits:0=-0.18
price#is:classed=-0.18 price#named:whole=-0.18 price#order:2=-0.18 sku#inTitle0=-0.18 sku#inHeadline=-0.18
sku#source:attribute=-0.18 sku#attribute:depth:0=-0.18 sku#key:attribute=-0.18 number/previous:other=-0.18
number/next:other=-0.18 number/inNamedBox:end=-0.18 number/inNamedBox:own=-0.18 ingredients#is:classed:tier:own=-0.18
ingredients#is:plain:best1=-0.18 ingredients#covers:1=-0.18 genre#is:classed:tier:akin=-0.18 passages/in:main=-0.18
passages/hasSite=-0.18 passages/covers:0=-0.18 passages/in:row=-0.18 instructions#counted:2=-0.18
instructions#inSummary=-0.18 instructions#ofContent:6=-0.18 place/next:other=-0.18 place/next:other:loose=-0.18
withHeadline:6=-0.17 comma=-0.17 words:5=-0.17 previous:end:even=-0.17 length:4=-0.17 previousFilled:name=-0.17
labelled+words:4=-0.17 labelled+length:5=-0.17 withHeadline:4=-0.17 inNamedPart:inside=-0.17 item:figcaption=-0.17
labelled+within:small=-0.17 title/fromHeadline:-2=-0.17 title/term=-0.17 title/fromHeadline:1=-0.17 title/twins:3=-0.17
title/tag:h3=-0.17 title/previous:tight=-0.17 title/has:and=-0.17 title/valueOn:none=-0.17 title#tier:own=-0.17
title#source:linked=-0.17 title#key:linked=-0.17 title#key:whole:linked=-0.17 name/linked:0=-0.17
name/key:whole:state=-0.17 name/labelled+lines:true=-0.17 name/labels:3=-0.17 name/labelled+inSummary=-0.17
author#fromHeadline:0=-0.17 author#in:col=-0.17 author#tag:h1=-0.17 author#has:by=-0.17 author#previous:label=-0.17
date/tag:strong=-0.17 date#withHeadline:5=-0.17 date#is:labelled:tier:own=-0.17 term/in:nav=-0.17
term/labelled+likeTitle:0=-0.17 term/texts:1=-0.17 term/shown:2=-0.17 term/inNamed:start=-0.17 term/next:unknown=-0.17
term/link:name=-0.17 term/previous:end:tight=-0.17 term/labelled+tag:td=-0.17 phrase/texts:4=-0.17
count/form:whole=-0.17 count/inHeadline=-0.17 count/fromHeadline:2=-0.17 count/shown:2=-0.17 count/form:match=-0.17
count/labelled+line:false:false=-0.17 count/slotOn:some=-0.17 measure/texts:0=-0.17 updated#is:classed:tier:name=-0.17
updated#key:name=-0.17 image/region:header=-0.17 image/named=-0.17 image/region:footer=-0.17 image/width:3=-0.17
image#key:whole=-0.17 image#twins:3=-0.17 image#is:classed:best1=-0.17 image#shown:3=-0.17 category#named:name=-0.17
category#is:classed:best0=-0.17 category#tag:h5=-0.17 warranty#seen:0=-0.17 warranty#texts:0=-0.17 code/key:end=-0.17
money/within:a=-0.17 items/previous:tight=-0.17 items/labelled+digits:3=-0.17 items/under:true:true=-0.17
items/labelled+texts:4=-0.17 journal#seen:0=-0.17 tags#labelled+texts:0=-0.17 review_count#line:false:false=-0.17
review_count#labelled+form:whole=-0.17 price_range#seen:0=-0.17 price_range#lines:false=-0.17
opening_hours#lines:false=-0.17 prose/seen:0=-0.17 prose/in:box=-0.17 prose/in:post=-0.17 prose/in:heading=-0.17
prose/after:0=-0.17 prose/form:labelled=-0.17 prose/tag:figcaption=-0.17 prose/in:form=-0.17
description#likeTitle:0=-0.17 description#in:box=-0.17 description#in:post=-0.17 description#in:heading=-0.17
description#in:form=-0.17 country#element=-0.17 price#tag:li=-0.17 number/is:hinted:tier:own=-0.17
number/next:other:tight=-0.17 ingredients#element=-0.17 ingredients#twins:1=-0.17 ingredients#lower=-0.17
genre#is:labelled:tier:own=-0.17 passages/element=-0.17 passages/tag:li=-0.17 passages/labelled+shown:1=-0.17
passages/is:hinted:undefined=-0.17 passages/inNamedPart:end=-0.17 paragraphs#is:classed:tier:name=-0.17
paragraphs#next:other=-0.17 paragraphs#next:other:loose=-0.17 paragraphs#items:2=-0.17
instructions#fromHeadline:1=-0.17 instructions#in:category=-0.17 instructions#slotSame:none=-0.17 place/seen:0=-0.17
place/previous:akin=-0.17 fromHeadline:-4=-0.16 in:nav=-0.16 words:3=-0.16 in:site=-0.16 itemLength:0=-0.16
labelled+within:h2=-0.16 item:option=-0.16 labelled+tag:ol=-0.16 title/lines:false=-0.16 title/withHeadline:5=-0.16
title/fromHeadline:-1=-0.16 title/key=-0.16 title/source:meta=-0.16 title/meta:depth:0=-0.16 title/meta:nth:0=-0.16
title/key:meta=-0.16 title/previous:end:tight=-0.16 title#inTitle1:0=-0.16 title#echo:later=-0.16
title#next:other:loose=-0.16 name/againstLinked=-0.16 name/in:container=-0.16 name/before:0=-0.16
name/withDigit:2=-0.16 name/texts:1=-0.16 name/form:opening=-0.16 name/tier:label=-0.16
name/labelled+region:navigation=-0.16 name/labelled+fromHeadline:8=-0.16 author#inTitle0=-0.16 author#seen:0=-0.16
author#tag:li=-0.16 author#self:start=-0.16 author#self:own=-0.16 author#labelled+withHeadline:7=-0.16
author#labelled+digits:2=-0.16 author#labelled+fromHeadline:4=-0.16 author#tag:td=-0.16 date/tag:h2=-0.16
date/labelled+element=-0.16 date/likeTitle:2=-0.16 date/under:false:false=-0.16 date/in:posted=-0.16
date#fromHeadline:5=-0.16 date#inCard=-0.16 date#order:3=-0.16 date#in:entry=-0.16 date#region:main=-0.16
date#named:rival=-0.16 date#in:posted=-0.16 term/inTitle0=-0.16 term/likeTitle:3=-0.16 term/words:4=-0.16
term/line:false:true=-0.16 term/bare=-0.16 term/likeTitle:2=-0.16 term/seen:3=-0.16 term/region:dialog=-0.16
term/key:end:state=-0.16 term/labelled+form:opening=-0.16 term/labelled+before:0=-0.16 term/item:dd=-0.16
phrase/in:info=-0.16 phrase/labelled+words:1=-0.16 phrase/after:2=-0.16 phrase/inNamedBox=-0.16
phrase/previous:word=-0.16 phrase/labelled+texts:2=-0.16 count/withHeadline:1=-0.16 count/within:p=-0.16
count/order:0=-0.16 count/lead:other=-0.16 count/labelled+fromHeadline:7=-0.16 count/valueOn:none=-0.16
measure/likeTitle:0=-0.16 team#is:plain:best3=-0.16 updated#form:whole=-0.16 updated#twins:0=-0.16 image/in:grid=-0.16
image/in:meta:msapplication=-0.16 image/in:meta:tile=-0.16 image#is:plain:best2=-0.16 image#in:grid=-0.16
image#in:meta:msapplication=-0.16 image#in:meta:tile=-0.16 category#region:header=-0.16 category#in:nav=-0.16
category#length:3=-0.16 category#is:hinted:best1=-0.16 category#next:other:even=-0.16 phone/is:plain=-0.16
phone/is:plain:undefined=-0.16 warranty#element=-0.16 warranty#region:own=-0.16 brand#labelled+line:true:true=-0.16
brand#slotOn:all=-0.16 brand#slotSame:none=-0.16 code/order:0=-0.16 code/rivals:4=-0.16 money/twins:4=-0.16
money/inNamed:inside=-0.16 items/labelled+twins:1=-0.16 items/previous=-0.16 items/fromHeadline:6=-0.16
items/previous:own=-0.16 items/previous:whole=-0.16 items/under:false:false=-0.16 review_count#length:0=-0.16
price_range#texts:0=-0.16 price_range#element=-0.16 opening_hours#seen:0=-0.16 opening_hours#texts:0=-0.16
prose/withHeadline:6=-0.16 prose/againstLinked=-0.16 prose/digits:1=-0.16 prose/texts:3=-0.16 prose/sign=-0.16
description#line:true:false=-0.16 description#within:p=-0.16 description#region:promotion=-0.16
description#words:3=-0.16 description#is:classed:best1=-0.16 description#within:figcaption=-0.16
description#next:other:even=-0.16 description#slotOn:some=-0.16 description#slotOn:none=-0.16 country#is:plain=-0.16
country#is:plain:undefined=-0.16 organizer#capitals=-0.16 organizer#is:plain=-0.16 organizer#is:plain:undefined=-0.16
price#is:classed:tier:own=-0.16 price#none=-0.16 stock/digits:0=-0.16 sku#key:whole:attribute=-0.16 sku#tier:akin=-0.16
sku#key:akin=-0.16 number/label=-0.16 number/labelled+firstTwin=-0.16 rating#before:0=-0.16 rating#inNamedBox=-0.16
ingredients#in:container=-0.16 ingredients#labelled+length:1=-0.16 ingredients#itemLength:6=-0.16
ingredients#slotOn:all=-0.16 genre#previous:own=-0.16 passages/tier:label=-0.16 paragraphs#sentences:0=-0.16
paragraphs#inNamed=-0.16 paragraphs#slotOn:some=-0.16 paragraphs#inContent:0=-0.16 instructions#labelled+shown:1=-0.16
place/is:plain:best0=-0.16 in:elementor=-0.15 inTitle1:3=-0.15 linked:2=-0.15 item:h4=-0.15 key:word=-0.15
previous:size:2=-0.15 lead:end:first=-0.15 tag:strong=-0.15 labelled+next:whole=-0.15 in:updated=-0.15 in:byline=-0.15
previous:end:tight=-0.15 overLead:label=-0.15 toBuying:-3=-0.15 title/tier:own=-0.15 title/key:end=-0.15
title/named:label=-0.15 title/holdsNamed=-0.15 title#lower=-0.15 title#is:classed:best1=-0.15 title#within:a=-0.15
name/label=-0.15 name/previous=-0.15 name/ofOther=-0.15 name/covers:all=-0.15 name/holdsNamed:own=-0.15
name/labelled+tag:a=-0.15 name/under:true:1=-0.15 name/previous:inside=-0.15 name/in:product=-0.15 name/has:times=-0.15
name/inNamedBox:own=-0.15 name/labelled+texts:4=-0.15 author#is:plain:best0=-0.15 author#tier:name=-0.15
author#twins:4=-0.15 author#previous:name=-0.15 author#is:labelled=-0.15 author#key=-0.15 author#withDigit:2=-0.15
author#lead:first=-0.15 date/inTitle1=-0.15 date/is:classed:best0=-0.15 date/named:own=-0.15
date/previous:other:tight=-0.15 date/twins:1=-0.15 date/order:3=-0.15 date/withHeadline:9=-0.15 date#words:1=-0.15
date#next:unknown=-0.15 date#labelled+next:unknown=-0.15 term/self:other=-0.15 term/is:hinted=-0.15 term/self=-0.15
term/labelled+twins:1=-0.15 term/labelled+texts:0=-0.15 term/has:home=-0.15 term/named:whole=-0.15
term/labelled+line:true:false=-0.15 term/has:stories=-0.15 phrase/inTitle0=-0.15 phrase/in:page=-0.15
phrase/hasSite=-0.15 phrase/seen:3=-0.15 phrase/form:byline=-0.15 phrase/labelled+fromHeadline:2=-0.15
phrase/inNamedBox:own=-0.15 count/is:plain=-0.15 count/is:classed:tier:name=-0.15 count/key=-0.15
count/afterNumber=-0.15 count/labelled+fromHeadline:6=-0.15 measure/shown:1=-0.15 measure/digits:1=-0.15
measure/order:0=-0.15 image/in:flex=-0.15 image/is:classed:tier:name=-0.15 image/is:plain:best1=-0.15
image#in:flex=-0.15 image#is:classed:tier:own=-0.15 image#form:image=-0.15 image#source:image=-0.15
category#has:home=-0.15 category#named:whole=-0.15 category#inNamedPart=-0.15 phone/none=-0.15
warranty#form:whole=-0.15 code/inTitle1=-0.15 code/line:false:false=-0.15 code/echo:state=-0.15 code/rivals:1=-0.15
money/icon=-0.15 money/alsoShown:2=-0.15 items/form:whole=-0.15 items/is:classed=-0.15 items/previous:all=-0.15
items/is:hinted:best2=-0.15 items/inNamedBox:name=-0.15 items/covers:2=-0.15 items/itemLength:7=-0.15
review_count#key:name=-0.15 price_range#is:plain=-0.15 price_range#is:plain:undefined=-0.15
opening_hours#form:whole=-0.15 opening_hours#element=-0.15 opening_hours#is:plain=-0.15
opening_hours#is:plain:undefined=-0.15 opening_hours#region:own=-0.15 illustrator#apart=-0.15 time/none=-0.15
prose/inTitle1=-0.15 prose/fromHeadline:5=-0.15 prose/source:meta=-0.15 prose/meta:depth:0=-0.15 prose/meta:nth:0=-0.15
prose/key:meta=-0.15 prose/withHeadline:4=-0.15 description#seen:0=-0.15 description#form:declared=-0.15
description#key=-0.15 description#lower=-0.15 description#is:plain:best2=-0.15 description#inNamed:end=-0.15
price#order:3=-0.15 price#labelled+order:1=-0.15 price#labelled+line:false:true=-0.15 stock/sentence=-0.15
sku#attribute:nth:0=-0.15 number/afterNumber=-0.15 number/icon:end=-0.15 rating#is:hinted=-0.15
ingredients#labelled+form:whole=-0.15 ingredients#itemLength:1=-0.15 ingredients#named:start=-0.15
ingredients#labelled+next:unknown=-0.15 year/inAddress=-0.15 genre#key:akin=-0.15 passages/item:em=-0.15
paragraphs#in:container=-0.15 paragraphs#fromHeadline:6=-0.15 instructions#labelled+form:whole=-0.15
instructions#cutShort=-0.15 place/afterNumber=-0.15 place/within:a=-0.15 location#slotOn:some=-0.15 apart=-0.14
covers:2=-0.14 unseen:1=-0.14 follows:/=-0.14 icon:akin=-0.14 holdsNamed:rival=-0.14 title/shown:1=-0.14
title/fromHeadline:2=-0.14 title/in:content=-0.14 title/labelled+apart=-0.14 title/in:featured=-0.14
title#fromHeadline:-2=-0.14 title#tag:li=-0.14 title#length:1=-0.14 title#labelled+digits:0=-0.14
title#labelled+twins:0=-0.14 title#linked:nth:0=-0.14 title#is:hinted:tier:own=-0.14 title#region:dialog=-0.14
title#in:featured=-0.14 title#slotSame:some=-0.14 name/key:whole=-0.14 name/unseen:0=-0.14 name/withHeadline:3=-0.14
name/seen:2=-0.14 name/labelled+before:1=-0.14 name/region:dialog=-0.14 name/source:state=-0.14 name/key:state=-0.14
name/under:false:1=-0.14 name/labelled+form:part=-0.14 name/slotOn:all=-0.14 author#digits:2=-0.14
author#is:labelled:best0=-0.14 author#under:false:1=-0.14 author#labelled+tag:strong=-0.14 author#tier:akin=-0.14
author#has:times=-0.14 author#under:true:true=-0.14 date/withHeadline:6=-0.14 date/likeTitle:1=-0.14 date/in:meta=-0.14
date#within:li=-0.14 date#digits:1=-0.14 date#line:false:true=-0.14 date#in:linked:date=-0.14 date#tag:h1=-0.14
term/words:2=-0.14 term/labelled+capitals=-0.14 term/inNamed=-0.14 term/labelled+inSummary=-0.14 phrase/inAddress=-0.14
phrase/is:hinted=-0.14 phrase/previous:size:1=-0.14 phrase/labelled+fromHeadline:1=-0.14 phrase/within:h1=-0.14
count/is:plain:undefined=-0.14 count/inAddress=-0.14 count/inNamed:name=-0.14 count/key:attribute=-0.14
count/shown:3=-0.14 count/labelled+order:3=-0.14 measure/is:hinted=-0.14 image/is:hinted:best2=-0.14
image/in:thumbnail=-0.14 image#is:classed:best2=-0.14 image#in:thumbnail=-0.14 image#region:aside=-0.14
image#width:3=-0.14 category#likeTitle:0=-0.14 category#fromHeadline:2=-0.14 category#is:hinted=-0.14
warranty#line:true:true=-0.14 warranty#is:plain:best3=-0.14 brand#tag:h1=-0.14 code/firstTwin=-0.14
code/previous:marked=-0.14 code/is:classed:best1=-0.14 money/labelled+twins:1=-0.14 money/key:end=-0.14
money/inNamed:start=-0.14 money/slotOn:some=-0.14 items/is:plain:best0=-0.14 items/divided=-0.14
items/itemLength:1=-0.14 items/fromHeadline:7=-0.14 items/length:0=-0.14 items/slotSame:none=-0.14
journal#is:plain=-0.14 journal#is:plain:undefined=-0.14 journal#is:plain:best3=-0.14 experience#seen:0=-0.14
salary#seen:0=-0.14 salary#texts:0=-0.14 salary#lines:false=-0.14 salary#is:plain=-0.14 salary#is:plain:undefined=-0.14
salary#is:plain:best3=-0.14 shipping#form:whole=-0.14 old_price#valueOn:none=-0.14 review_count#inNamed:end=-0.14
price_range#form:whole=-0.14 price_range#digits:0=-0.14 prose/shown:1=-0.14 prose/is:classed=-0.14
prose/opensTitle1=-0.14 prose/is:plain:best1=-0.14 prose/within:ol=-0.14 prose/previous:own=-0.14
prose/valueOn:all=-0.14 prose/slotSame:all=-0.14 description#withHeadline:6=-0.14 description#fromHeadline:5=-0.14
description#twins:3=-0.14 engine#twins:0=-0.14 price#is:classed:best0=-0.14 price#previous:all=-0.14 stock/self=-0.14
stock/self:name=-0.14 sku#form:declared=-0.14 sku#key=-0.14 sku#none=-0.14 number/twins:2=-0.14
ingredients#seen:0=-0.14 ingredients#is:classed:best0=-0.14 ingredients#texts:2=-0.14 ingredients#inNamedBox:name=-0.14
ingredients#next:unknown=-0.14 ingredients#inSummary=-0.14 ingredients#labelled+bare=-0.14
ingredients#labelled+digits:3=-0.14 ingredients#labelled+length:0=-0.14 ingredients#labelled+texts:4=-0.14
ingredients#in:recipe=-0.14 genre#labelled+texts:0=-0.14 genre#labelled+tag:td=-0.14 passages/line:true:false=-0.14
passages/previous:whole:tight=-0.14 passages/previous:start:even=-0.14 paragraphs#length:5=-0.14
instructions#is:classed:tier:own=-0.14 instructions#in:row=-0.14 instructions#labelled+bare=-0.14
place/likeTitle:0=-0.14 place/labelled+element=-0.14 place/form:firstPart=-0.14 location#before:0=-0.14
location#lines:true=-0.14 inTitle1:0=-0.13 in:menu=-0.13 is:classed:tier:name=-0.13 in:grid=-0.13 in:align=-0.13
in:last=-0.13 withHeadline:3=-0.13 in:card=-0.13 in:banner=-0.13 within:ol=-0.13 in:state:category=-0.13
labelled+length:6=-0.13 source:butLast=-0.13 in:stats=-0.13 overLead=-0.13 in:inside=-0.13 overLeadFilled:label=-0.13
labelled+next:start:loose=-0.13 inNamedPart:akin=-0.13 labelled+next:whole:even=-0.13 toBuying:-2=-0.13
title/labelled+lines:false=-0.13 title/is:labelled=-0.13 title/is:labelled:best0=-0.13 title/key:own=-0.13
title/after:4=-0.13 title/named:whole=-0.13 title/holdsNamed:end=-0.13 title/before:3=-0.13 title/in:blog=-0.13
title/has:butter=-0.13 title#twins:2=-0.13 title#seen:0=-0.13 title#is:classed=-0.13 title#alsoShown:1=-0.13
title#linked:depth:0=-0.13 title#source:whole=-0.13 title#in:content=-0.13 title#tag:h3=-0.13 title#in:blog=-0.13
title#has:butter=-0.13 name/element=-0.13 name/form:part=-0.13 name/labels:0=-0.13 name/icon:name=-0.13
name/inNamedPart=-0.13 name/in:card=-0.13 name/under:false:2=-0.13 name/region:control=-0.13 name/labelled+apart=-0.13
name/region:main=-0.13 name/labelled+within:p=-0.13 name/withHeadline:4=-0.13 name/header:other=-0.13
name/inNamedBox:start=-0.13 name/labelled+form:firstPart=-0.13 author#echo:later=-0.13 author#twins:1=-0.13
author#label=-0.13 author#is:hinted:tier:name=-0.13 author#source:linked=-0.13 author#key:linked=-0.13
author#key:whole:linked=-0.13 author#twins:3=-0.13 author#self:inside=-0.13 author#key:whole:state=-0.13
author#link:end=-0.13 date/seen:0=-0.13 date/digits:1=-0.13 date/inHeadline=-0.13 date/named:word=-0.13
date/in:dot=-0.13 date#inTitle0=-0.13 date#likeTitle:3=-0.13 date#named:own=-0.13 date#tag:strong=-0.13
date#key:start=-0.13 date#in:dot=-0.13 term/likeTitle:1=-0.13 term/fromHeadline:0=-0.13 term/tag:h2=-0.13
term/line:true:false=-0.13 term/region:promotion=-0.13 term/labelled+form:whole=-0.13 term/source:attribute=-0.13
term/attribute:depth:0=-0.13 term/in:content=-0.13 term/labelled+likeTitle:1=-0.13 term/previous:start:tight=-0.13
term/in:taxonomy=-0.13 phrase/form:whole=-0.13 phrase/againstLinked=-0.13 phrase/withHeadline:5=-0.13
phrase/in:name=-0.13 phrase/opensTitle1=-0.13 phrase/previous:even=-0.13 phrase/after:3=-0.13
phrase/withHeadline:7=-0.13 phrase/after:1=-0.13 phrase/key:word=-0.13 phrase/labelled+bare=-0.13
phrase/labelled+next:whole=-0.13 phrase/valueOn:all=-0.13 phrase/slotSame:all=-0.13 count/withHeadline:2=-0.13
count/labelled+before:1=-0.13 measure/labelled+line:false:true=-0.13 measure/labelled+next:other=-0.13
height#ofOther=-0.13 image/in:size=-0.13 image/file:gif=-0.13 image#named=-0.13 image#in:size=-0.13
image#region:footer=-0.13 category#named=-0.13 category#twins:4=-0.13 category#bare=-0.13
category#labelled+element=-0.13 category#inCard=-0.13 category#tier:label=-0.13 category#inNamed:whole=-0.13
category#in:taxonomy=-0.13 category#labelled+inSummary=-0.13 brand#labelled+digits:0=-0.13 brand#valueOn:none=-0.13
code/previous=-0.13 network#digits:0=-0.13 money/alsoShown:1=-0.13 items/named:name=-0.13 items/comma=-0.13
items/length:6=-0.13 items/holdsNamed=-0.13 items/withHeadline:7=-0.13 items/previous:control=-0.13
items/under:true:4=-0.13 items/slotOn:all=-0.13 shipping#twins:0=-0.13 old_price#slotSame:none=-0.13
review_count#inNamed=-0.13 price_range#region:own=-0.13 illustrator#inAddress=-0.13 illustrator#previous:other=-0.13
illustrator#previous:other:tight=-0.13 format#valueOn:all=-0.13 prose/withHeadline:5=-0.13
prose/labelled+line:true:true=-0.13 prose/is:labelled:tier:own=-0.13 description#shown:1=-0.13
description#is:plain:best0=-0.13 description#after:0=-0.13 description#texts:3=-0.13 description#form:labelled=-0.13
description#tag:figcaption=-0.13 description#withHeadline:4=-0.13 description#valueOn:none=-0.13 country#lower=-0.13
stock/self:end=-0.13 number/againstLinked=-0.13 number/previous:other:tight=-0.13 number/bare=-0.13
number/before:1=-0.13 rating#twins:2=-0.13 rating#is:hinted:tier:own=-0.13 ingredients#self=-0.13
ingredients#labelled+twins:1=-0.13 ingredients#texts:1=-0.13 ingredients#digits:3=-0.13 ingredients#withDigit:0=-0.13
ingredients#slotSame:none=-0.13 genre#named=-0.13 genre#overHeading=-0.13 passages/lines:false=-0.13
passages/is:plain:undefined=-0.13 passages/labels:1=-0.13 passages/divided=-0.13 passages/in:site=-0.13
passages/items:2=-0.13 passages/withHeadline:7=-0.13 passages/labelled+next:loose=-0.13 passages/length:10=-0.13
passages/in:instruction=-0.13 paragraphs#form:whole=-0.13 paragraphs#lines:false=-0.13 paragraphs#item:li=-0.13
instructions#is:plain:undefined=-0.13 instructions#fromHeadline:2=-0.13 instructions#labels:1=-0.13
instructions#is:hinted:undefined=-0.13 instructions#is:plain:best1=-0.13 instructions#sentences:1=-0.13
instructions#in:instruction=-0.13 publisher#is:classed:best0=-0.13 place/inAddress=-0.13 form:whole=-0.12 key:own=-0.12
itemLength:4=-0.12 in:mobile=-0.12 in:hide=-0.12 previousFilled:start=-0.12 in:posted=-0.12 labelled+next:size:2=-0.12
labelled+digits:3=-0.12 overLead:other:loose=-0.12 has:chicken=-0.12 in:review=-0.12 labelled+tag:th=-0.12
toBuying:-1=-0.12 title/firstTwin=-0.12 title/labelled+form:whole=-0.12 title/key:whole:meta=-0.12
title/colonAtEnd=-0.12 title/withHeadline:4=-0.12 title/in:headline=-0.12 title#shown:1=-0.12
title#withHeadline:5=-0.12 title#named:end=-0.12 title#fromHeadline:-1=-0.12 title#in:title=-0.12 title#term=-0.12
title#twins:3=-0.12 title#in:headline=-0.12 name/echo:meta=-0.12 name/previous:name=-0.12 name/counted:1=-0.12
name/labelled+region:aside=-0.12 name/has:com=-0.12 author#in:header=-0.12 author#echo:meta=-0.12
author#previous:even=-0.12 author#previous:loose=-0.12 author#counted:1=-0.12 author#linked:1=-0.12
author#item:li=-0.12 author#in:hero=-0.12 author#under:true:1=-0.12 author#in:card=-0.12 author#next:control=-0.12
author#labelled+fromHeadline:6=-0.12 author#link:start=-0.12 author#labelled+shown:3=-0.12 date/element=-0.12
date/tag:a=-0.12 date/named:name=-0.12 date/is:hinted:tier:name=-0.12 date/labelled+shown:1=-0.12
date/labelled+region:own=-0.12 date/in:block=-0.12 date/divided=-0.12 date/is:hinted:best2=-0.12
date/is:hinted:tier:label=-0.12 date/in:divider=-0.12 date#apart=-0.12 date#seen:0=-0.12 date#is:plain:best0=-0.12
date#tag:h2=-0.12 date#is:hinted=-0.12 date#labelled+element=-0.12 date#likeTitle:2=-0.12 date#order:2=-0.12
date#in:divider=-0.12 term/in:link=-0.12 term/named:inside=-0.12 term/key:attribute=-0.12 term/labelled+lower=-0.12
term/key:word=-0.12 term/previous:tight=-0.12 term/shown:3=-0.12 term/in:vcard=-0.12 term/region:main=-0.12
term/within:h1=-0.12 term/is:labelled:tier:akin=-0.12 phrase/in:main=-0.12 phrase/words:2=-0.12 phrase/comma=-0.12
phrase/words:4=-0.12 phrase/inHeadline=-0.12 phrase/next=-0.12 phrase/next:end=-0.12 phrase/nextFilled=-0.12
phrase/previousFilled=-0.12 phrase/self:inside=-0.12 phrase/next:own=-0.12 phrase/region:comments=-0.12
phrase/is:labelled:undefined=-0.12 phrase/labelled+length:1=-0.12 phrase/withHeadline:4=-0.12 count/apart=-0.12
count/lead:other:first=-0.12 count/lead:own=-0.12 count/under:true:false=-0.12 count/region:control=-0.12
count/inTeaser=-0.12 count/is:hinted:tier:label=-0.12 count/tag:td=-0.12 measure/holdsNamed:whole=-0.12
measure/labelled+next:other:loose=-0.12 updated#comma=-0.12 updated#order:0=-0.12 image/in:link=-0.12
image/in:avatar=-0.12 image/withHeadline:8=-0.12 image#region:header=-0.12 image#in:link=-0.12 image#twins:4=-0.12
image#is:plain:best1=-0.12 image#in:avatar=-0.12 category#within:li=-0.12 category#asHeadline=-0.12
category#labelled+likeTitle:0=-0.12 category#opensWithLink=-0.12 category#under:false:true=-0.12
category#labelled+firstTwin=-0.12 category#previous:label=-0.12 category#withHeadline:9=-0.12 performer#length:1=-0.12
performer#inTitle0:1=-0.12 performer#is:plain:best3=-0.12 phone#is:plain=-0.12 phone#is:plain:undefined=-0.12
warranty#twins:0=-0.12 brand#againstLinked=-0.12 brand#labelled+capitals=-0.12 barcode/form:whole=-0.12
barcode/tier:own=-0.12 code/source:linked=-0.12 code/key:linked=-0.12 code/key:whole:linked=-0.12
code/previous:whole:tight=-0.12 code/echo:attribute=-0.12 code/previous:label=-0.12 certificate#seen:0=-0.12
network#capitals=-0.12 money/bare=-0.12 money/linked:nth:2=-0.12 money/labelled+within:li=-0.12
money/labelled+next=-0.12 money/slotOn:all=-0.12 items/element=-0.12 items/texts:2=-0.12 items/firstTwin=-0.12
items/labelled+likeTitle:0=-0.12 items/previous:marked=-0.12 items/tier:label=-0.12 fuel_economy#afterNumber=-0.12
journal#form:whole=-0.12 journal#texts:0=-0.12 journal#lines:false=-0.12 journal#element=-0.12
experience#lines:false=-0.12 experience#element=-0.12 experience#is:plain=-0.12 experience#is:plain:undefined=-0.12
experience#is:plain:best3=-0.12 shipping#line:true:true=-0.12 tags#previous:some=-0.12
review_count#is:classed:tier:name=-0.12 review_count#firstTwin=-0.12 opening_hours#line:true:true=-0.12
episodes#line:true:true=-0.12 illustrator#inTitle0=-0.12 format#term=-0.12 format#self:other=-0.12
format#digits:3=-0.12 time/texts:0=-0.12 time/lines:false=-0.12 prose/twins:2=-0.12 prose/fromHeadline:-1=-0.12
prose/is:hinted:tier:name=-0.12 prose/labelled+texts:0=-0.12 prose/alsoShown:0=-0.12 prose/in:section=-0.12
prose/in:center=-0.12 description#againstLinked=-0.12 description#source:meta=-0.12 description#meta:depth:0=-0.12
description#meta:nth:0=-0.12 description#key:meta=-0.12 description#in:section=-0.12 description#in:center=-0.12
description#sign=-0.12 price#inNamed:inside=-0.12 price#previous:size:0=-0.12 availability#digits:0=-0.12
sku#afterNumber=-0.12 number/after:0=-0.12 number/key:own=-0.12 number/order:0=-0.12 number/form:match=-0.12
number/trail:other=-0.12 number/inNamed:own=-0.12 number/none=-0.12 ingredients#is:classed=-0.12
ingredients#self:own=-0.12 ingredients#under:true:true=-0.12 ingredients#repeated:2=-0.12 ingredients#item:td=-0.12
year/firstTwin=-0.12 passages/form:whole=-0.12 passages/within:p=-0.12 passages/labelled+lines:false=-0.12
passages/item:a=-0.12 passages/nextFilled:whole=-0.12 passages/withHeadline:9=-0.12 passages/inNamedBox:own=-0.12
passages/slotSame:none=-0.12 paragraphs#named=-0.12 instructions#comma=-0.12 instructions#tag:li=-0.12
instructions#next=-0.12 instructions#next:all=-0.12 instructions#unseen:0=-0.12 instructions#tier:label=-0.12
instructions#previous:whole:tight=-0.12 instructions#holdsNamed:inside=-0.12 instructions#inNamedBox:own=-0.12
publisher#capitals=-0.12 place/colon=-0.12 place/opensWithLabel=-0.12 place/overHeading=-0.12 location#next:other=-0.12
opensTitle0=-0.11 line:true:false=-0.11 in:editor=-0.11 tag:p=-0.11 precedes:undefined=-0.11 source:whole=-0.11
in:navigation=-0.11 in:button=-0.11 in:wrapper=-0.11 in:base=-0.11 has:and=-0.11 in:meta:msapplication=-0.11
in:meta:tile=-0.11 in:taxonomy=-0.11 in:line=-0.11 labelled+next:size:1=-0.11 in:free=-0.11 in:step=-0.11
overLeadFilled:akin=-0.11 has:butter=-0.11 in:instruction=-0.11 title/in:heading=-0.11 title/after:3=-0.11
title/before:4=-0.11 title/is:plain:best1=-0.11 title/opensWithLink=-0.11 title/in:subtitle=-0.11 title/follows::=-0.11
title/previous:size:0=-0.11 title/holdsNamed:name=-0.11 title/in:free=-0.11 title/in:news=-0.11 title/in:gluten=-0.11
title#digits:0=-0.11 title#in:heading=-0.11 title#inTitle0:1=-0.11 title#named:label=-0.11 title#before:3=-0.11
title#inNamed:start=-0.11 title#follows::=-0.11 title#in:free=-0.11 title#in:news=-0.11 title#in:gluten=-0.11
name/length:2=-0.11 name/twins:0=-0.11 name/words:4=-0.11 name/previous:other=-0.11 name/is:labelled=-0.11
name/is:labelled:best0=-0.11 name/previous:size:4=-0.11 name/linked:nth:0=-0.11 name/follows:undefined=-0.11
name/in:button=-0.11 name/before:2=-0.11 name/before:1=-0.11 name/withHeadline:8=-0.11 name/colonAtEnd=-0.11
name/in:body=-0.11 name/region:undefined=-0.11 name/previous:own=-0.11 name/previous:whole:loose=-0.11
name/next:label=-0.11 name/labelled+before:0=-0.11 name/withHeadline:9=-0.11 name/in:line=-0.11
name/labelled+withHeadline:9=-0.11 name/items:4=-0.11 name/labelled+shown:3=-0.11 name/labelled+next:end:tight=-0.11
name/inNamed:akin=-0.11 author#previous:other=-0.11 author#fromHeadline:5=-0.11 author#labelled+twins:1=-0.11
author#ofOther=-0.11 author#key:whole=-0.11 author#covers:all=-0.11 author#in:line=-0.11 author#lead:label=-0.11
date/form:whole=-0.11 date/afterNumber=-0.11 date/texts:1=-0.11 date/overLead:all=-0.11 date/overLead=-0.11
date/is:hinted:best3=-0.11 date/overLead:whole=-0.11 date#likeTitle:1=-0.11 date#fromHeadline:0=-0.11
date#twins:4=-0.11 date#labelled+shown:1=-0.11 date#withHeadline:9=-0.11 term/withHeadline:6=-0.11 term/in:menu=-0.11
term/in:author=-0.11 term/named:end=-0.11 term/words:5=-0.11 term/texts:2=-0.11 term/in:block=-0.11 term/in:sub=-0.11
term/fromHeadline:4=-0.11 term/in:category=-0.11 term/labelled+twins:3=-0.11 term/slotSame:some=-0.11
phrase/fromHeadline:-2=-0.11 phrase/fromHeadline:-1=-0.11 phrase/colon=-0.11 phrase/precedes:for=-0.11
phrase/tier:label=-0.11 phrase/is:hinted:tier:own=-0.11 phrase/under:true:false=-0.11 phrase/previous:size:2=-0.11
phrase/labelled+tag:p=-0.11 phrase/labelled+after:2=-0.11 phrase/within:small=-0.11 count/is:classed=-0.11
count/fromHeadline:0=-0.11 count/inNamed=-0.11 count/withHeadline:3=-0.11 count/slotOn:none=-0.11
measure/capitals=-0.11 measure/labelled+line:false:false=-0.11 measure/labelled+bare=-0.11 measure/rivals:4=-0.11
image/is:hinted:tier:name=-0.11 image/is:hinted:tier:own=-0.11 image/in:auto=-0.11 image#is:classed:tier:name=-0.11
image#withHeadline:8=-0.11 image#in:auto=-0.11 category#in:menu=-0.11 category#digits:1=-0.11
category#opensTitle0=-0.11 category#is:hinted:best2=-0.11 category#inNamed:name=-0.11 category#inNamed:start=-0.11
category#in:vcard=-0.11 category#labelled+next:other=-0.11 category#none=-0.11 performer#texts:0=-0.11
performer#valueOn:none=-0.11 status#capitals=-0.11 phone/order:0=-0.11 phone#none=-0.11 warranty#digits:0=-0.11
brand#apart=-0.11 brand#fromHeadline:1=-0.11 brand#self=-0.11 barcode/previous:size:0=-0.11 code/after:0=-0.11
code/source:meta=-0.11 code/meta:depth:0=-0.11 code/meta:nth:0=-0.11 code/key:meta=-0.11 code/inSummary=-0.11
postal_code#is:plain=-0.11 postal_code#is:plain:undefined=-0.11 money/is:classed=-0.11 money/labelled+shown:1=-0.11
money/form:match=-0.11 money/source:state=-0.11 money/key:state=-0.11 money/previous:some=-0.11 money/in:product=-0.11
money/labelled+tag:strong=-0.11 money/is:classed:tier:label=-0.11 money/alsoShown:3=-0.11 money/aboveNeighbour=-0.11
items/in:list=-0.11 items/tier:own=-0.11 items/line:false:true=-0.11 items/in:column=-0.11 items/digits:3=-0.11
items/previous:unknown=-0.11 items/in:single=-0.11 items/inSummary=-0.11 items/withHeadline:9=-0.11 features#bare=-0.11
experience#texts:0=-0.11 old_price#sign=-0.11 review_count#within:p=-0.11 review_count#is:hinted:best0=-0.11
review_count#inNamed:name=-0.11 price_range#is:plain:best3=-0.11 opening_hours#digits:0=-0.11 director#form:whole=-0.11
director#lines:false=-0.11 director#element=-0.11 illustrator#none=-0.11 format#line:true:true=-0.11
format#line:true:false=-0.11 format#valueOn:none=-0.11 prose/digits:0=-0.11 prose/is:classed:tier:name=-0.11
prose/digits:2=-0.11 prose/in:list=-0.11 prose/next:name=-0.11 description#inTitle1=-0.11 description#is:classed=-0.11
description#in:list=-0.11 description#digits:1=-0.11 description#is:plain:best1=-0.11 description#within:ol=-0.11
description#slotSame:all=-0.11 country#line:true:true=-0.11 organizer#is:plain:best3=-0.11 price#twins:4=-0.11
price#labelled+element=-0.11 price#key:end=-0.11 price#inNamed:start=-0.11 price#within:a=-0.11 price#slotOn:some=-0.11
stock/form:declared=-0.11 stock/source:linked=-0.11 stock/key=-0.11 stock/key:whole=-0.11 stock/key:linked=-0.11
stock/key:whole:linked=-0.11 stock/key:own=-0.11 sku#inTitle1:0=-0.11 sku#previous:whole=-0.11 number/tier:name=-0.11
number/is:hinted:best0=-0.11 number/twins:3=-0.11 rating#after:1=-0.11 ingredients#tier:name=-0.11
ingredients#is:hinted:best0=-0.11 ingredients#previous=-0.11 ingredients#is:hinted:undefined=-0.11
ingredients#previous:tight=-0.11 ingredients#previous:own=-0.11 ingredients#previous:whole=-0.11
ingredients#covers:2=-0.11 ingredients#under:true:4=-0.11 year/inCard=-0.11 passages/capitals=-0.11
passages/texts:4=-0.11 passages/sentences:1=-0.11 passages/labelled+likeTitle:1=-0.11 passages/opensWithLabel=-0.11
passages/in:background=-0.11 passages/labelled+tag:ol=-0.11 paragraphs#withDigit:2=-0.11 paragraphs#named:whole=-0.11
paragraphs#inNamed:end=-0.11 instructions#twins:0=-0.11 instructions#likeTitle:2=-0.11 instructions#length:8=-0.11
cuisine#labelled+line:false:true=-0.11 publisher#tier:own=-0.11 publisher#is:hinted=-0.11 place/is:plain:best1=-0.11
in:block=-0.1 has:top=-0.1 trail:other=-0.1 follows:-=-0.1 in:white=-0.1 labelled+twins:2=-0.1 next:inside:loose=-0.1
labelled+digits:2=-0.1 in:vcard=-0.1 in:form=-0.1 labelled+next=-0.1 has:times=-0.1 labelled+next:other:even=-0.1
in:rich=-0.1 labelled+tag:h5=-0.1 in:headline=-0.1 overLead:loose=-0.1 in:dot=-0.1 valueOn:some=-0.1
labelled+length:8=-0.1 labelled+length:9=-0.1 in:gluten=-0.1 title/self:other=-0.1 title/tag:h4=-0.1
title/key:end:meta=-0.1 title/previous:unknown=-0.1 title/source:attribute=-0.1 title/attribute:depth:0=-0.1
title/key:attribute=-0.1 title/form:butLast=-0.1 title/state:nth:1=-0.1 title/state:nth:2=-0.1 title/has:de=-0.1
title/holdsNamed:whole=-0.1 title/cutShort=-0.1 title/slotSame:some=-0.1 title#named=-0.1 title#line:false:true=-0.1
title#is:hinted=-0.1 title#source:meta=-0.1 title#meta:depth:0=-0.1 title#meta:nth:0=-0.1 title#key:meta=-0.1
title#after:4=-0.1 title#key:whole:meta=-0.1 title#holdsNamed=-0.1 title#has:de=-0.1 title#valueOn:all=-0.1
title#slotSame:all=-0.1 name/length:1=-0.1 name/self:other=-0.1 name/line:false:true=-0.1 name/inCard=-0.1
name/next:other=-0.1 name/has:home=-0.1 name/has:s=-0.1 name/in:category=-0.1 name/sentences:1=-0.1
name/inNamedBox=-0.1 name/inNamedBox:name=-0.1 name/in:grid=-0.1 name/withHeadline:7=-0.1 name/labelled+tag:h2=-0.1
name/in:display=-0.1 name/in:bottom=-0.1 name/form:byline=-0.1 name/lead:end=-0.1 name/labelled+digits:2=-0.1
name/state:nth:0=-0.1 name/previous:size:-1=-0.1 name/tag:button=-0.1 name/in:inner=-0.1 name/next:other:even=-0.1
name/labelled+form:opening=-0.1 name/covers:3=-0.1 name/previous:size:-2=-0.1 name/link:start=-0.1 name/items:5=-0.1
name/labelled+fromHeadline:9=-0.1 name/labelled+texts:3=-0.1 author#named:name=-0.1 author#words:2=-0.1
author#digits:1=-0.1 author#labelled+form:whole=-0.1 author#labelled+likeTitle:0=-0.1 author#inCard=-0.1
author#labels:0=-0.1 author#in:content=-0.1 author#withHeadline:3=-0.1 author#previous:inside=-0.1
author#previous:whole=-0.1 author#within:h2=-0.1 author#has:com=-0.1 author#is:classed:tier:akin=-0.1
author#labelled+within:h3=-0.1 date/is:classed:tier:name=-0.1 date/previous:other=-0.1 date/is:labelled:tier:own=-0.1
date/in:row=-0.1 date/form:labelled=-0.1 date/region:comments=-0.1 date/overLead:tight=-0.1 date/overLead:label=-0.1
date#withHeadline:6=-0.1 date#element=-0.1 date#in:block=-0.1 date#in:meta=-0.1 date#in:row=-0.1
date#under:false:false=-0.1 term/in:has=-0.1 term/is:classed:tier:name=-0.1 term/twins:4=-0.1 term/tier:label=-0.1
term/in:hover=-0.1 term/in:style=-0.1 term/has:how=-0.1 term/in:section=-0.1 term/within:a=-0.1 term/in:label=-0.1
term/in:byline=-0.1 phrase/fromHeadline:-4=-0.1 phrase/tag:time=-0.1 phrase/labelled+length:2=-0.1
phrase/labelled+shown:1=-0.1 phrase/shown:2=-0.1 phrase/in:grid=-0.1 phrase/in:row=-0.1 phrase/in:wrapper=-0.1
phrase/withHeadline:3=-0.1 phrase/nextFilled:start=-0.1 phrase/previousFilled:start=-0.1 phrase/labelled+next=-0.1
phrase/labelled+next:own=-0.1 phrase/labelled+region:navigation=-0.1 phrase/labelled+next:unknown=-0.1
phrase/labelled+after:3=-0.1 phrase/header:other=-0.1 phrase/in:normal=-0.1 phrase/labelled+within:td=-0.1
phrase/valueOn:some=-0.1 count/in:text=-0.1 count/fromHeadline:1=-0.1 count/after:4=-0.1
count/labelled+withHeadline:7=-0.1 count/tag:strong=-0.1 count/previous:label=-0.1 count/within:td=-0.1
measure/precedes:undefined=-0.1 measure/shown:2=-0.1 measure/labelled+form:labelled=-0.1 measure/lead=-0.1
measure/lead:whole=-0.1 measure/lead:first=-0.1 measure/lead:whole:first=-0.1 measure/under:false:1=-0.1
team#likeTitle:0=-0.1 updated#is:labelled:tier:name=-0.1 image/in:item=-0.1 image/in:text=-0.1 image/inNamedBox=-0.1
image/in:image=-0.1 image#in:item=-0.1 image#in:text=-0.1 image#is:hinted:best2=-0.1 image#in:image=-0.1
category#in:author=-0.1 category#labelled+form:whole=-0.1 category#in:category=-0.1 category#in:style=-0.1
category#inNamedBox:end=-0.1 category#previous:whole=-0.1 performer#slotOn:none=-0.1 status#is:plain=-0.1
status#is:hinted=-0.1 status#is:hinted:best2=-0.1 brand#inTitle1=-0.1 brand#twins:0=-0.1 brand#tier:name=-0.1
brand#line:true:false=-0.1 barcode/previous:tight=-0.1 barcode/previous:whole:tight=-0.1
barcode/labelled+next:other:loose=-0.1 isbn#previous:tight=-0.1 isbn#previous:whole:tight=-0.1 code/likeTitle:0=-0.1
code/linked:nth:0=-0.1 code/key:end:attribute=-0.1 code/labelled+order:0=-0.1 code/is:labelled:tier:akin=-0.1
network#form:whole=-0.1 network#lines:false=-0.1 network#element=-0.1 money/capitals=-0.1 money/previous:end=-0.1
money/linked:nth:1=-0.1 money/named:word=-0.1 money/labelled+line:false:true=-0.1 money/previous:end:tight=-0.1
items/shown:1=-0.1 items/opensTitle0=-0.1 items/term=-0.1 items/previous:other=-0.1 items/labelled+region:own=-0.1
items/previous:size:4=-0.1 items/lines:true=-0.1 items/inNamed=-0.1 items/named:label=-0.1 items/inNamed:start=-0.1
items/withHeadline:8=-0.1 items/opensWithLabel=-0.1 features#next:other=-0.1 experience#region:own=-0.1
shipping#shown:1=-0.1 old_price#seen:0=-0.1 employment_type#digits:0=-0.1 employment_type#is:plain=-0.1
employment_type#is:plain:undefined=-0.1 employment_type#is:plain:best3=-0.1 price_range#line:true:true=-0.1
price_range#twins:0=-0.1 opening_hours#twins:0=-0.1 director#digits:0=-0.1 director#texts:0=-0.1
illustrator#inTitle1=-0.1 time/line:false:true=-0.1 prose/within:li=-0.1 prose/in:author=-0.1 prose/tag:p=-0.1
prose/previous:other=-0.1 prose/is:hinted:best0=-0.1 prose/key:whole=-0.1 prose/key:end=-0.1 prose/key:end:meta=-0.1
prose/icon=-0.1 prose/icon:inside=-0.1 prose/icon:name=-0.1 prose/in:mobile=-0.1 prose/in:row=-0.1
prose/fromHeadline:7=-0.1 prose/next:unknown=-0.1 prose/opensWithLabel=-0.1 prose/in:with=-0.1 prose/tag:strong=-0.1
prose/length:10=-0.1 description#withHeadline:5=-0.1 description#in:author=-0.1 description#fromHeadline:-1=-0.1
description#opensTitle1=-0.1 description#is:labelled:tier:own=-0.1 description#in:mobile=-0.1 description#in:row=-0.1
description#in:with=-0.1 description#valueOn:all=-0.1 venue#digits:0=-0.1 organizer#form:whole=-0.1
organizer#lines:false=-0.1 bathrooms#slotSame:none=-0.1 engine#capitals=-0.1 price#named:own=-0.1
price#linked:nth:2=-0.1 availability#self=-0.1 availability#self:name=-0.1 availability#self:end=-0.1
sku#line:false:false=-0.1 sku#echo:attribute=-0.1 number/key:name=-0.1 number/named:whole=-0.1
rating#againstLinked=-0.1 ingredients#in:list=-0.1 ingredients#length:1=-0.1 ingredients#length:6=-0.1
ingredients#previous:other:tight=-0.1 ingredients#labelled+likeTitle:0=-0.1 ingredients#divided=-0.1
ingredients#holdsNamed=-0.1 ingredients#length:0=-0.1 ingredients#itemLength:7=-0.1 genre#previous:size:1=-0.1
genre#under:false:0=-0.1 passages/is:labelled:tier:name=-0.1 passages/itemLength:2=-0.1 passages/itemLength:1=-0.1
passages/next:label=-0.1 passages/in:fluid=-0.1 passages/inNamedBox:whole=-0.1 passages/under:true:4=-0.1
passages/itemLength:7=-0.1 passages/length:9=-0.1 passages/previous:size:-4=-0.1 passages/slotOn:all=-0.1
paragraphs#tier:name=-0.1 paragraphs#fromHeadline:5=-0.1 paragraphs#lower=-0.1 paragraphs#withDigit:1=-0.1
paragraphs#inNamed:name=-0.1 paragraphs#inNamedBox:name=-0.1 paragraphs#itemLength:7=-0.1 instructions#in:item=-0.1
instructions#is:plain=-0.1 instructions#firstTwin=-0.1 instructions#fromHeadline:3=-0.1 instructions#inNamed:name=-0.1
instructions#withHeadline:7=-0.1 instructions#covers:2=-0.1 instructions#withHeadline:9=-0.1
instructions#previous:start:even=-0.1 instructions#inContent:2=-0.1 cuisine#previous:akin=-0.1 cuisine#named:akin=-0.1
publisher#inTitle0=-0.1 publisher#labelled+element=-0.1 place/words:1=-0.1 place/inHeadline=-0.1 place/twins:4=-0.1
place/bare=-0.1 place/twins:3=-0.1 place/tier:label=-0.1 place/holdsNamed=-0.1 location#is:plain=-0.1
location#is:plain:undefined=-0.1 location#form:firstPart=-0.1 inTitle1:2=-0.09 sentence=-0.09 source:meta=-0.09
meta:depth:0=-0.09 meta:nth:0=-0.09 withDigit:0=-0.09 has:of=-0.09 in:social=-0.09 in:share=-0.09 named:start=-0.09
in:color=-0.09 labelled+withHeadline:7=-0.09 in:quote=-0.09 in:only=-0.09 in:comment=-0.09 next:control=-0.09
inNamedPart:start=-0.09 previousFilled:label=-0.09 in:video=-0.09 in:spacing=-0.09 labelled+order:2=-0.09
in:divider=-0.09 title/length:3=-0.09 title/in:list=-0.09 title/twins:4=-0.09 title/in:field=-0.09
title/labelled+texts:0=-0.09 title/after:0=-0.09 title/named:inside=-0.09 title/is:classed:best3=-0.09
title/is:hinted:best1=-0.09 title/attribute:nth:0=-0.09 title/in:single=-0.09 title/in:state:title=-0.09
title/in:inside=-0.09 title/has:chicken=-0.09 title#in:list=-0.09 title#named:own=-0.09 title#fromHeadline:1=-0.09
title#in:field=-0.09 title#is:labelled:tier:own=-0.09 title#before:4=-0.09 title#key:end=-0.09
title#holdsNamed:end=-0.09 title#in:single=-0.09 title#has:and=-0.09 title#shown:3=-0.09 title#withHeadline:4=-0.09
title#in:inside=-0.09 title#has:chicken=-0.09 title#valueOn:some=-0.09 name/withHeadline:6=-0.09 name/apart=-0.09
name/line:true:true=-0.09 name/has:to=-0.09 name/precedes:undefined=-0.09 name/items:3=-0.09 name/has:of=-0.09
name/in:white=-0.09 name/overLead:other=-0.09 name/within:figcaption=-0.09 name/previous:other:loose=-0.09
name/link:end=-0.09 name/labelled+region:header=-0.09 name/labelled+next:tight=-0.09 name/inNamedPart:own=-0.09
name/holdsNamed:inside=-0.09 name/labelled+region:footer=-0.09 name/alsoShown:3=-0.09 name/has:smart=-0.09
name/seen:1=-0.09 author#region:header=-0.09 author#in:link=-0.09 author#tag:a=-0.09 author#fromHeadline:-1=-0.09
author#length:5=-0.09 author#labelled+withHeadline:5=-0.09 author#words:3=-0.09 author#key:end=-0.09
author#has:home=-0.09 author#fromHeadline:3=-0.09 author#fromHeadline:4=-0.09 author#digits:3=-0.09
author#itemLength:1=-0.09 author#in:button=-0.09 author#in:display=-0.09 author#under:false:false=-0.09
author#labelled+texts:1=-0.09 author#region:comments=-0.09 author#labelled+within:li=-0.09
author#labelled+withHeadline:6=-0.09 author#fromHeadline:9=-0.09 author#has:inc=-0.09 author#has:smart=-0.09
date/inTitle0:0=-0.09 date/region:header=-0.09 date/in:has=-0.09 date/likeTitle:0=-0.09 date/is:classed=-0.09
date/labelled+lines:false=-0.09 date/is:labelled=-0.09 date/is:labelled:best0=-0.09 date/after:0=-0.09
date/follows::=-0.09 date/inNamed:word=-0.09 date/labelled+digits:1=-0.09 date/in:published=-0.09
date/labelled+apart=-0.09 date/inNamedPart:label=-0.09 date#inTitle1=-0.09 date#in:has=-0.09 date#previous:name=-0.09
date#labelled+region:own=-0.09 date#follows::=-0.09 date#is:hinted:tier:label=-0.09 term/length:5=-0.09
term/previous:other:even=-0.09 term/inTitle0:3=-0.09 term/key:end:meta=-0.09 term/form:list=-0.09
term/holdsNamed:end=-0.09 term/attribute:nth:0=-0.09 term/key:whole:attribute=-0.09 term/tag:h1=-0.09
term/labelled+length:4=-0.09 term/tag:button=-0.09 term/labelled+region:navigation=-0.09 term/previous:start=-0.09
term/follows:/=-0.09 term/covers:4=-0.09 term/labelled+twins:4=-0.09 term/labelled+length:5=-0.09
term/inNamedBox:start=-0.09 phrase/labelled+form:whole=-0.09 phrase/labelled+region:own=-0.09 phrase/inTitle1:1=-0.09
phrase/after:4=-0.09 phrase/holdsNamed=-0.09 phrase/holdsNamed:own=-0.09 phrase/fromHeadline:-3=-0.09
phrase/seen:2=-0.09 phrase/link=-0.09 phrase/link:own=-0.09 phrase/in:auto=-0.09 phrase/labelled+withHeadline:2=-0.09
phrase/length:0=-0.09 phrase/labelled+line:true:false=-0.09 phrase/previous:start=-0.09 phrase/in:wprm=-0.09
count/tag:p=-0.09 count/after:3=-0.09 count/fromHeadline:3=-0.09 count/after:2=-0.09 count/tag:h1=-0.09
count/region:undefined=-0.09 count/lead:name=-0.09 count/length:0=-0.09 count/previous:some=-0.09
count/tag:button=-0.09 count/labelled+twins:3=-0.09 measure/inCard=-0.09 measure/is:hinted:best2=-0.09
measure/fits:3=-0.09 measure/inNamed:end=-0.09 measure/holdsNamed:label=-0.09 measure/fits:0=-0.09 team#inTitle1=-0.09
updated#named:word=-0.09 image/in:content=-0.09 image/width:0=-0.09 image/in:brand=-0.09 image/in:lazyload=-0.09
image#in:content=-0.09 image#in:brand=-0.09 image#in:lazyload=-0.09 category#in:has=-0.09 category#digits:2=-0.09
category#length:4=-0.09 category#in:sub=-0.09 category#inNamed:end=-0.09 category#in:hover=-0.09 category#in:row=-0.09
category#in:section=-0.09 category#next:unknown=-0.09 category#tag:strong=-0.09 category#link:name=-0.09
producer#form:whole=-0.09 producer#digits:0=-0.09 producer#seen:0=-0.09 producer#lines:false=-0.09
producer#is:plain=-0.09 producer#is:plain:undefined=-0.09 producer#is:plain:best3=-0.09 performer#tag:a=-0.09
width#none=-0.09 status#tag:a=-0.09 status#is:plain:undefined=-0.09 warranty#likeTitle:0=-0.09 brand#asHeadline=-0.09
brand#valueOn:some=-0.09 code/line:true:false=-0.09 code/next:other=-0.09 code/fits:times0=-0.09 code/form:match=-0.09
code/source:state=-0.09 code/key:state=-0.09 code/key:label=-0.09 network#texts:0=-0.09 network#is:plain=-0.09
network#is:plain:undefined=-0.09 network#region:own=-0.09 money/region:own=-0.09 money/comma=-0.09 money/twins:1=-0.09
money/twins:3=-0.09 money/tier:label=-0.09 money/labelled+twins:2=-0.09 money/labelled+within:td=-0.09
items/digits:0=-0.09 items/in:main=-0.09 items/within:li=-0.09 items/length:5=-0.09 items/words:4=-0.09
items/named:own=-0.09 items/length:1=-0.09 items/self:other=-0.09 items/covers:0=-0.09 items/fromHeadline:8=-0.09
items/labelled+digits:2=-0.09 items/is:hinted:tier:label=-0.09 items/item:h2=-0.09 items/in:wprm=-0.09
features#previous:other=-0.09 features#texts:4=-0.09 journal#line:true:true=-0.09 journal#region:own=-0.09
experience#form:whole=-0.09 experience#line:true:true=-0.09 experience#twins:0=-0.09 shipping#digits:0=-0.09
old_price#lines:false=-0.09 old_price#comma=-0.09 prep_time#colon=-0.09 tags#labelled+form:whole=-0.09
review_count#inCard=-0.09 review_count#key=-0.09 review_count#region:control=-0.09 review_count#labelled+next=-0.09
review_count#labelled+next:tight=-0.09 illustrator#opensTitle0=-0.09 format#inTitle0=-0.09 format#inAddress=-0.09
time/form:whole=-0.09 time/element=-0.09 time/is:plain=-0.09 time/is:plain:undefined=-0.09
prose/region:navigation=-0.09 prose/in:meta=-0.09 prose/previous:unknown=-0.09 prose/in:border=-0.09
description#twins:2=-0.09 description#is:hinted:tier:name=-0.09 description#labelled+texts:0=-0.09
description#labelled+line:true:true=-0.09 description#in:meta=-0.09 description#in:border=-0.09
description#length:10=-0.09 country#is:plain:best3=-0.09 organizer#slotSame:none=-0.09 engine#tag:a=-0.09
price#likeTitle:0=-0.09 stock/is:classed:best3=-0.09 sku#key:whole=-0.09 sku#under:false:false=-0.09
number/twins:1=-0.09 number/inCard=-0.09 number/icon:name=-0.09 number/slotSame:none=-0.09 rating#line:false:true=-0.09
rating#afterNumber=-0.09 rating#key:own=-0.09 rating#inNamed:own=-0.09 ingredients#previous:all=-0.09
ingredients#fromHeadline:6=-0.09 ingredients#under:false:false=-0.09 ingredients#previous:control=-0.09 year/none=-0.09
genre#labelled+form:whole=-0.09 genre#lower=-0.09 genre#named:whole=-0.09 genre#inNamed:end=-0.09
genre#labelled+lines:true=-0.09 passages/next=-0.09 passages/labelled+texts:0=-0.09 passages/likeTitle:2=-0.09
passages/withDigit:0=-0.09 passages/in:article=-0.09 passages/labelled+apart=-0.09 passages/previous:label=-0.09
passages/in:module=-0.09 passages/item:button=-0.09 passages/slotOn:some=-0.09 paragraphs#texts:0=-0.09
paragraphs#line:true:false=-0.09 paragraphs#tag:p=-0.09 paragraphs#inCard=-0.09 paragraphs#texts:1=-0.09
paragraphs#inNamedPart:end=-0.09 instructions#words:5=-0.09 instructions#labelled+lines:false=-0.09
instructions#previous:size:4=-0.09 instructions#in:column=-0.09 instructions#in:site=-0.09 instructions#covers:1=-0.09
instructions#labelled+likeTitle:1=-0.09 instructions#length:7=-0.09 instructions#item:em=-0.09
instructions#nextFilled:whole=-0.09 instructions#under:true:4=-0.09 instructions#previous:size:-4=-0.09
instructions#labelled+tag:ol=-0.09 cuisine#inNamed:akin=-0.09 publisher#tag:a=-0.09 publisher#twins:0=-0.09
place/lines:false=-0.09 place/is:labelled=-0.09 place/is:labelled:best0=-0.09 place/labelled+region:own=-0.09
place/inCard=-0.09 place/follows:undefined=-0.09 place/form:part=-0.09 place/precedes:-=-0.09 place/after:1=-0.09
place/valueOn:some=-0.09 location#digits:0=-0.09 location#likeTitle:0=-0.09 fromHeadline:-2=-0.08 in:time=-0.08
previous:name=-0.08 inNamedPart:name=-0.08 in:btn=-0.08 before:1=-0.08 in:border=-0.08 has:food=-0.08 in:bottom=-0.08
in:hidden=-0.08 in:print=-0.08 key:inside=-0.08 key:inside:meta=-0.08 in:badge=-0.08 item:h1=-0.08 in:child=-0.08
in:visible=-0.08 is:hinted:tier:label=-0.08 in:fit=-0.08 in:tablet=-0.08 inNamedBox:start=-0.08 in:ajax=-0.08
labelled+fromHeadline:-6=-0.08 overLeadFilled:inside=-0.08 in:score=-0.08 in:contents=-0.08 has:smart=-0.08
has:stories=-0.08 overLead:size:0=-0.08 in:wpforms=-0.08 in:validate=-0.08 has:recipe=-0.08 title/echo:linked=-0.08
title/in:date=-0.08 title/region:promotion=-0.08 title/labelled+length:2=-0.08 title/labelled+capitals=-0.08
title/labelled+tag:label=-0.08 title/labelled+region:own=-0.08 title/form:declared=-0.08 title/in:meta=-0.08
title/in:site=-0.08 title/has:subscription=-0.08 title/in:bar=-0.08 title/in:center=-0.08 title/in:align=-0.08
title/in:color=-0.08 title/in:bottom=-0.08 title/in:product=-0.08 title/labelled+withHeadline:8=-0.08
title/in:tag=-0.08 title/has:features=-0.08 title/state:depth:0=-0.08 title/in:feast=-0.08 title/has:garlic=-0.08
title#in:date=-0.08 title#fromHeadline:2=-0.08 title#tag:b=-0.08 title#tag:h4=-0.08 title#after:0=-0.08
title#key:own=-0.08 title#shown:2=-0.08 title#in:meta=-0.08 title#in:site=-0.08 title#has:subscription=-0.08
title#in:bar=-0.08 title#in:center=-0.08 title#in:align=-0.08 title#in:color=-0.08 title#colonAtEnd=-0.08
title#in:bottom=-0.08 title#previous:tight=-0.08 title#state:nth:1=-0.08 title#state:nth:2=-0.08
title#previous:own=-0.08 title#cutShort=-0.08 title#holdsNamed:name=-0.08 title#in:tag=-0.08 title#in:feast=-0.08
title#has:garlic=-0.08 name/in:date=-0.08 name/words:5=-0.08 name/in:field=-0.08 name/next:end=-0.08
name/next:size:1=-0.08 name/previous:end:loose=-0.08 name/inTitle1:3=-0.08 name/key:name=-0.08
name/fromHeadline:3=-0.08 name/in:wrap=-0.08 name/has:plant=-0.08 name/sentences:2=-0.08 name/inNamedPart:end=-0.08
name/self:own=-0.08 name/previous:inside:tight=-0.08 name/previous:size:-3=-0.08 name/labelled+digits:1=-0.08
name/labelled+bare=-0.08 name/tag:em=-0.08 name/has:tips=-0.08 name/has:solutions=-0.08 name/in:description=-0.08
name/in:clearfix=-0.08 name/has:financial=-0.08 name/within:h1=-0.08 name/has:inc=-0.08 name/has:pc=-0.08
name/overLead:other:even=-0.08 name/lead:whole:between=-0.08 author#length:1=-0.08 author#tag:b=-0.08
author#in:field=-0.08 author#length:4=-0.08 author#fromHeadline:6=-0.08 author#is:hinted:undefined=-0.08
author#counted:2=-0.08 author#has:plant=-0.08 author#in:grid=-0.08 author#in:white=-0.08 author#labelled+after:0=-0.08
author#icon:start=-0.08 author#colonAtEnd=-0.08 author#inNamed:whole=-0.08 author#in:bottom=-0.08
author#source:state=-0.08 author#key:state=-0.08 author#under:false:2=-0.08 author#shown:3=-0.08
author#labelled+region:navigation=-0.08 author#previous:whole:even=-0.08 author#has:tips=-0.08
author#has:solutions=-0.08 author#labelled+length:5=-0.08 author#inNamedBox:own=-0.08 author#has:financial=-0.08
author#under:true:4=-0.08 date/named:end=-0.08 date/opensTitle0=-0.08 date/labelled+likeTitle:0=-0.08
date/labelled+texts:0=-0.08 date/key:end:linked=-0.08 date/labelled+form:labelled=-0.08
date/labelled+region:aside=-0.08 date/within:em=-0.08 date/labelled+next:other:even=-0.08 date#length:2=-0.08
date#in:link=-0.08 date#tag:a=-0.08 date#named:name=-0.08 date#inHeadline=-0.08 date#twins:1=-0.08
date#is:hinted:tier:name=-0.08 date#labelled+likeTitle:0=-0.08 date#afterNumber=-0.08 date#is:hinted:best2=-0.08
date#overLead:all=-0.08 date#overLead=-0.08 date#is:hinted:best3=-0.08 term/is:plain:best0=-0.08 term/inTitle0:2=-0.08
term/in:container=-0.08 term/echo:later=-0.08 term/tag:b=-0.08 term/is:labelled=-0.08 term/is:labelled:best0=-0.08
term/labelled+length:3=-0.08 term/tag:h4=-0.08 term/has:fitness=-0.08 term/self:start=-0.08 term/withHeadline:7=-0.08
term/in:cta=-0.08 term/labels:2=-0.08 term/has:work=-0.08 term/previous:label=-0.08 term/labelled+withHeadline:9=-0.08
term/has:daily=-0.08 term/has:adventure=-0.08 term/holdsNamed:akin=-0.08 phrase/in:menu=-0.08 phrase/in:has=-0.08
phrase/tag:a=-0.08 phrase/in:widget=-0.08 phrase/fromHeadline:1=-0.08 phrase/previous:end:even=-0.08
phrase/in:wrap=-0.08 phrase/withHeadline:8=-0.08 phrase/has:the=-0.08 phrase/inNamedBox:word=-0.08
phrase/labelled+line:false:true=-0.08 phrase/in:product=-0.08 phrase/in:url=-0.08 phrase/labelled+after:1=-0.08
phrase/previous:label=-0.08 phrase/within:button=-0.08 phrase/labelled+shown:3=-0.08
phrase/labelled+next:whole:loose=-0.08 phrase/has:beef=-0.08 count/is:classed:best0=-0.08 count/is:hinted=-0.08
count/is:labelled:tier:name=-0.08 count/key:whole=-0.08 count/is:hinted:undefined=-0.08 count/precedes:-=-0.08
count/key:whole:attribute=-0.08 count/inNamedBox:whole=-0.08 measure/words:1=-0.08 measure/words:2=-0.08
measure/inAddress=-0.08 measure/labelled+likeTitle:0=-0.08 measure/holdsNamed=-0.08 measure/labelled+before:1=-0.08
measure/lead:own=-0.08 measure/is:labelled:tier:label=-0.08 team#region:navigation=-0.08 updated#in:date=-0.08
image/named:name=-0.08 image/named:own=-0.08 image/region:navigation=-0.08 image/in:wrap=-0.08
image/inNamedBox:end=-0.08 image/file:png=-0.08 image/in:images=-0.08 image#is:hinted:tier:name=-0.08
image#in:wrap=-0.08 image#is:hinted:tier:own=-0.08 image#in:images=-0.08 category#in:link=-0.08 category#in:block=-0.08
category#divided=-0.08 category#source:meta=-0.08 category#meta:depth:0=-0.08 category#meta:nth:0=-0.08
category#previous:tight=-0.08 category#previous:whole:tight=-0.08 category#has:work=-0.08 category#inNamedBox:own=-0.08
producer#texts:0=-0.08 producer#element=-0.08 performer#seen:0=-0.08 performer#is:hinted=-0.08
status#is:hinted:tier:own=-0.08 phone#order:0=-0.08 warranty#shown:1=-0.08 brand#inTitle1:0=-0.08
brand#line:true:true=-0.08 brand#shown:1=-0.08 brand#is:plain:best0=-0.08 brand#fromHeadline:2=-0.08
brand#line:false:true=-0.08 brand#previous:name=-0.08 barcode/fits:times0=-0.08 code/twins:0=-0.08
code/is:hinted:tier:own=-0.08 code/state:nth:0=-0.08 code/labelled+twins:4=-0.08 code/previous:akin=-0.08
code/valueOn:some=-0.08 network#twins:0=-0.08 money/twins:2=-0.08 money/line:true:false=-0.08
money/line:false:false=-0.08 money/labelled+line:true:true=-0.08 money/is:plain:best1=-0.08 money/inNamed:own=-0.08
money/state:nth:0=-0.08 money/key:whole:state=-0.08 money/tag:td=-0.08 money/labelled+fromHeadline:6=-0.08
money/inNamedBox:whole=-0.08 money/struck=-0.08 money/toBuying:-6=-0.08 money/slotOn:none=-0.08
items/fromHeadline:0=-0.08 items/words:5=-0.08 items/bare=-0.08 items/in:group=-0.08 items/labelled+lines:false=-0.08
items/is:labelled=-0.08 items/is:labelled:best0=-0.08 items/is:labelled:tier:own=-0.08 items/self:start=-0.08
items/labelled+withHeadline:7=-0.08 items/in:body=-0.08 items/source:state=-0.08 items/key:state=-0.08
items/icon:whole=-0.08 items/under:true:3=-0.08 features#labels:0=-0.08 features#repeated:0=-0.08
features#counted:2=-0.08 size#digits:0=-0.08 size#texts:0=-0.08 size#lines:false=-0.08 size#element=-0.08
journal#inTitle1=-0.08 journal#twins:0=-0.08 experience#digits:0=-0.08 translator#form:whole=-0.08
translator#digits:0=-0.08 translator#seen:0=-0.08 translator#texts:0=-0.08 translator#lines:false=-0.08
translator#element=-0.08 translator#is:plain=-0.08 translator#is:plain:undefined=-0.08 translator#is:plain:best3=-0.08
shipping#likeTitle:0=-0.08 old_price#texts:0=-0.08 old_price#element=-0.08 old_price#likeTitle:0=-0.08
old_price#farBelowNeighbour=-0.08 series#is:plain=-0.08 series#is:plain:undefined=-0.08 series#is:plain:best3=-0.08
tags#labels:0=-0.08 tags#repeated:0=-0.08 tags#counted:0=-0.08 tags#withDigit:0=-0.08 tags#labelled+tag:a=-0.08
review_count#inAddress=-0.08 review_count#line:true:false=-0.08 review_count#labelled+line:true:true=-0.08
review_count#precedes:undefined=-0.08 review_count#lead:other=-0.08 review_count#under:false:false=-0.08
price_range#capitals=-0.08 director#capitals=-0.08 director#seen:0=-0.08 director#line:true:true=-0.08
director#region:own=-0.08 director#twins:0=-0.08 episodes#afterNumber=-0.08 illustrator#likeTitle:3=-0.08
illustrator#length:3=-0.08 illustrator#tag:li=-0.08 illustrator#opensTitle1=-0.08 illustrator#inSummary=-0.08
format#likeTitle:1=-0.08 area#valueOn:none=-0.08 time/line:true:true=-0.08 time/is:plain:best3=-0.08
doors#texts:0=-0.08 doors#lines:false=-0.08 prose/fromHeadline:-2=-0.08 prose/texts:2=-0.08
prose/previous:other:tight=-0.08 prose/self=-0.08 prose/self:name=-0.08 prose/in:items=-0.08 prose/holdsNamed=-0.08
prose/digits:3=-0.08 prose/in:right=-0.08 prose/nextFilled=-0.08 prose/in:relative=-0.08 prose/next:inside=-0.08
prose/overHeading=-0.08 prose/nextFilled:name=-0.08 prose/in:description=-0.08 prose/in:video=-0.08
description#digits:0=-0.08 description#within:li=-0.08 description#is:classed:tier:name=-0.08 description#tag:p=-0.08
description#next:name=-0.08 description#key:whole=-0.08 description#in:items=-0.08 description#icon=-0.08
description#icon:name=-0.08 description#in:right=-0.08 description#fromHeadline:7=-0.08 description#next:unknown=-0.08
description#opensWithLabel=-0.08 description#in:relative=-0.08 description#tag:strong=-0.08
description#in:description=-0.08 description#in:video=-0.08 venue#is:plain=-0.08 venue#is:plain:undefined=-0.08
country#region:own=-0.08 country#line:false:false=-0.08 organizer#inTitle0=-0.08 servings#texts:0=-0.08
servings#lines:false=-0.08 servings#element=-0.08 servings#region:own=-0.08 engine#seen:0=-0.08 engine#texts:0=-0.08
engine#lines:false=-0.08 engine#valueOn:none=-0.08 price#bare=-0.08 price#labelled+line:true:true=-0.08
price#linked:nth:1=-0.08 price#form:match=-0.08 price#previous:tight=-0.08 price#alsoShown:2=-0.08
price#source:state=-0.08 price#key:state=-0.08 price#previous:own=-0.08 price#labelled+order:2=-0.08
stock/linked:nth:0=-0.08 sku#labelled+after:0=-0.08 sku#is:classed:tier:akin=-0.08 sku#is:labelled:tier:akin=-0.08
number/twins:4=-0.08 number/firstTwin=-0.08 number/is:hinted:best1=-0.08 number/icon:whole=-0.08 number/zero=-0.08
number/labelled+length:0=-0.08 rating#tier:name=-0.08 rating#is:hinted:best0=-0.08 rating#is:classed:best1=-0.08
ingredients#is:plain:best0=-0.08 ingredients#named:name=-0.08 ingredients#term=-0.08 ingredients#line:false:true=-0.08
ingredients#previous:size:4=-0.08 ingredients#lines:true=-0.08 ingredients#tier:label=-0.08
ingredients#inNamed:start=-0.08 ingredients#fromHeadline:7=-0.08 ingredients#labelled+digits:2=-0.08
passages/likeTitle:3=-0.08 passages/in:item=-0.08 passages/within:li=-0.08 passages/twins:0=-0.08
passages/in:text=-0.08 passages/in:list=-0.08 passages/next:even=-0.08 passages/next:all=-0.08
passages/in:category=-0.08 passages/linked:2=-0.08 passages/region:undefined=-0.08 passages/labelled+next=-0.08
passages/labelled+region:main=-0.08 passages/in:recipes=-0.08 paragraphs#named:end=-0.08 paragraphs#in:layout=-0.08
paragraphs#covers:0=-0.08 paragraphs#length:10=-0.08 paragraphs#slotOn:none=-0.08 instructions#in:post=-0.08
instructions#named:own=-0.08 instructions#hasSite=-0.08 instructions#in:auto=-0.08 instructions#length:9=-0.08
instructions#in:recipes=-0.08 cuisine#labelled+next:other=-0.08 cuisine#labelled+next:other:loose=-0.08
publisher#inTitle1=-0.08 publisher#shown:1=-0.08 publisher#precedes:undefined=-0.08 publisher#none=-0.08
place/line:true:false=-0.08 place/firstTwin=-0.08 place/fromHeadline:6=-0.08 place/precedes:undefined=-0.08
place/inNamed=-0.08 place/is:hinted:tier:own=-0.08 place/region:related=-0.08 place/inTeaser=-0.08 region:own=-0.07
labelled+shown:1=-0.07 has:to=-0.07 form:declared=-0.07 items:2=-0.07 has:contact=-0.07 fromHeadline:-3=-0.07
in:bar=-0.07 in:left=-0.07 in:medium=-0.07 in:buttons=-0.07 in:bio=-0.07 in:comments=-0.07 next:inside:even=-0.07
has:de=-0.07 in:message=-0.07 precedes:/=-0.07 in:published=-0.07 in:con=-0.07 in:caption=-0.07 in:lazyload=-0.07
next:end:loose=-0.07 has:share=-0.07 in:richtext=-0.07 in:newsletter=-0.07 in:holder=-0.07 under:true:true=-0.07
has:catering=-0.07 in:comp=-0.07 in:blurb=-0.07 in:price=-0.07 in:tab=-0.07 in:extra=-0.07 in:tile=-0.07
labelled+next:size:3=-0.07 in:shrink=-0.07 in:reset=-0.07 in:unstyled=-0.07 within:label=-0.07
overLeadFilled:name=-0.07 has:edition=-0.07 in:compact=-0.07 has:garlic=-0.07 title/withHeadline:6=-0.07
title/in:link=-0.07 title/twins:1=-0.07 title/labels:1=-0.07 title/region:footer=-0.07 title/fromHeadline:3=-0.07
title/inNamed:name=-0.07 title/fromHeadline:-3=-0.07 title/key:end:attribute=-0.07 title/in:wrapper=-0.07
title/in:nitro=-0.07 title/has:in=-0.07 title/labelled+fromHeadline:7=-0.07 title/in:regular=-0.07 title/tag:em=-0.07
title/key:akin=-0.07 title/tag:h5=-0.07 title/labelled+length:1=-0.07 title/in:weight=-0.07 title/tag:td=-0.07
title/labelled+likeTitle:3=-0.07 title/key:label=-0.07 title/in:shrink=-0.07 title/slotSame:none=-0.07
title#inTitle0=-0.07 title#in:link=-0.07 title#texts:0=-0.07 title#element=-0.07 title#self:other=-0.07
title#after:3=-0.07 title#opensWithLink=-0.07 title#is:classed:best3=-0.07 title#previous:unknown=-0.07
title#withHeadline:2=-0.07 title#in:wrapper=-0.07 title#in:nitro=-0.07 title#seen:3=-0.07 title#has:in=-0.07
title#in:regular=-0.07 title#form:butLast=-0.07 title#holdsNamed:whole=-0.07 title#in:weight=-0.07
title#in:shrink=-0.07 name/tag:time=-0.07 name/colon=-0.07 name/firstTwin=-0.07 name/labelled+withHeadline:5=-0.07
name/labelled+element=-0.07 name/previous:end=-0.07 name/linked:depth:1=-0.07 name/precedes:-=-0.07 name/in:meta=-0.07
name/in:width=-0.07 name/in:image=-0.07 name/in:right=-0.07 name/in:color=-0.07 name/in:border=-0.07 name/after:1=-0.07
name/labelled+after:0=-0.07 name/previous:size:2=-0.07 name/labelled+withHeadline:2=-0.07 name/key:end:state=-0.07
name/repeated:1=-0.07 name/next:size:2=-0.07 name/under:false:false=-0.07 name/labelled+next:control=-0.07
name/previous:control=-0.07 name/covers:4=-0.07 name/next:start=-0.07 name/labelled+next:other=-0.07
name/under:true:2=-0.07 name/has:life=-0.07 name/has:human=-0.07 name/has:www=-0.07 name/previous:size:-4=-0.07
name/has:paul=-0.07 name/has:recipe=-0.07 name/slotSame:some=-0.07 author#form:whole=-0.07 author#twins:2=-0.07
author#in:date=-0.07 author#self:other=-0.07 author#texts:2=-0.07 author#linked:nth:0=-0.07 author#key:end:meta=-0.07
author#item:a=-0.07 author#has:s=-0.07 author#in:category=-0.07 author#sentences:1=-0.07 author#has:author=-0.07
author#in:image=-0.07 author#next:unknown=-0.07 author#labelled+form:labelled=-0.07
author#labelled+fromHeadline:7=-0.07 author#in:body=-0.07 author#lead:end=-0.07 author#within:figcaption=-0.07
author#region:control=-0.07 author#in:inner=-0.07 author#labelled+words:3=-0.07 author#in:clearfix=-0.07
author#labels:3=-0.07 author#under:true:2=-0.07 author#has:life=-0.07 author#has:human=-0.07 author#has:www=-0.07
author#has:paul=-0.07 author#slotSame:none=-0.07 date/words:1=-0.07 date/twins:2=-0.07 date/in:link=-0.07
date/in:name=-0.07 date/opensTitle1=-0.07 date/asHeadline=-0.07 date/labelled+length:2=-0.07 date/length:4=-0.07
date/region:navigation=-0.07 date/order:2=-0.07 date/in:linked:published=-0.07 date/source:attribute=-0.07
date/attribute:depth:0=-0.07 date/attribute:nth:0=-0.07 date/within:a=-0.07 date/fromHeadline:7=-0.07
date/inSummary=-0.07 date/key:word=-0.07 date/in:relative=-0.07 date/in:inner=-0.07 date/in:module=-0.07
date/in:between=-0.07 date/fromHeadline:9=-0.07 date/key:start:state=-0.07 date/in:modified=-0.07
date#region:header=-0.07 date#in:name=-0.07 date#in:date=-0.07 date#previous:other:tight=-0.07
date#labelled+lines:false=-0.07 date#is:labelled=-0.07 date#is:labelled:best0=-0.07 date#divided=-0.07
date#texts:1=-0.07 date#twins:3=-0.07 date#in:linked:published=-0.07 date#labelled+form:labelled=-0.07
date#labelled+digits:1=-0.07 date#region:comments=-0.07 date#labelled+shown:2=-0.07 date#labelled+apart=-0.07
date#in:between=-0.07 date#inNamedPart:label=-0.07 date#in:modified=-0.07 term/after:0=-0.07 term/lines:true=-0.07
term/is:hinted:undefined=-0.07 term/key:whole:meta=-0.07 term/in:navigation=-0.07 term/itemLength:3=-0.07
term/texts:3=-0.07 term/seen:2=-0.07 term/in:white=-0.07 term/self:own=-0.07 term/labelled+region:aside=-0.07
term/labelled+twins:2=-0.07 term/in:underline=-0.07 term/under:false:0=-0.07 term/tag:small=-0.07
term/inNamedPart:word=-0.07 term/labelled+fromHeadline:6=-0.07 term/labelled+likeTitle:3=-0.07 term/in:div=-0.07
phrase/in:elementor=-0.07 phrase/inTitle1:2=-0.07 phrase/withHeadline:1=-0.07 phrase/words:5=-0.07
phrase/next:tight=-0.07 phrase/labelled+element=-0.07 phrase/in:navigation=-0.07 phrase/fromHeadline:-5=-0.07
phrase/in:right=-0.07 phrase/in:base=-0.07 phrase/in:details=-0.07 phrase/labelled+withHeadline:3=-0.07
phrase/tag:figcaption=-0.07 phrase/next:other:even=-0.07 phrase/labelled+apart=-0.07 phrase/previous:start:tight=-0.07
phrase/in:description=-0.07 phrase/in:credit=-0.07 phrase/link:inside=-0.07 phrase/in:clearfix=-0.07
phrase/labelled+after:4=-0.07 phrase/labelled+texts:3=-0.07 phrase/seen:1=-0.07 count/inTitle1=-0.07
count/shown:1=-0.07 count/withHeadline:5=-0.07 count/twins:0=-0.07 count/in:meta=-0.07 count/precedes:,=-0.07
count/inNamed:inside=-0.07 count/labelled+before:2=-0.07 count/in:product=-0.07 count/labelled+after:1=-0.07
measure/firstTwin=-0.07 measure/under:false:2=-0.07 measure/shown:3=-0.07 measure/sign=-0.07 team#seen:0=-0.07
team#inAddress=-0.07 updated#is:classed:best0=-0.07 updated#colon=-0.07 image/in:icon=-0.07 image/in:inline=-0.07
image/withHeadline:2=-0.07 image/in:rounded=-0.07 image/region:undefined=-0.07 image#in:icon=-0.07
image#in:inline=-0.07 image#named:own=-0.07 image#inNamedBox=-0.07 image#width:0=-0.07 image#withHeadline:2=-0.07
image#in:rounded=-0.07 category#region:promotion=-0.07 category#previous:all=-0.07 category#key:meta=-0.07
category#in:navigation=-0.07 category#seen:3=-0.07 category#in:white=-0.07 category#in:cta=-0.07
category#region:dialog=-0.07 category#in:label=-0.07 producer#capitals=-0.07 producer#region:own=-0.07
producer#twins:0=-0.07 performer#digits:0=-0.07 status#is:plain:best2=-0.07 warranty#valueOn:none=-0.07
warranty#slotSame:none=-0.07 brand#is:classed:best0=-0.07 brand#next:other=-0.07 brand#next:other:loose=-0.07
brand#lower=-0.07 brand#unseen:0=-0.07 brand#linked:0=-0.07 brand#self:own=-0.07 brand#under:false:true=-0.07
studio#lines:false=-0.07 studio#is:plain=-0.07 studio#is:plain:undefined=-0.07 studio#is:plain:best3=-0.07
barcode/likeTitle:0=-0.07 code/fromHeadline:1=-0.07 code/linked:depth:0=-0.07 code/digits:3=-0.07
code/attribute:nth:1=-0.07 code/rivals:2=-0.07 code/key:whole:state=-0.07 code/overLeadFilled=-0.07
code/overLeadFilled:start=-0.07 certificate#form:whole=-0.07 certificate#texts:0=-0.07 certificate#lines:false=-0.07
certificate#element=-0.07 certificate#inCard=-0.07 version#words:1=-0.07 version#fits:3=-0.07
network#is:plain:best3=-0.07 money/form:whole=-0.07 money/digits:0=-0.07 money/apart=-0.07 money/within:li=-0.07
money/withHeadline:5=-0.07 money/echo:meta=-0.07 money/is:classed:tier:own=-0.07 money/next:marked=-0.07
money/labelled+lines:false=-0.07 money/is:labelled=-0.07 money/is:labelled:best0=-0.07 money/fromHeadline:6=-0.07
money/labelled+comma=-0.07 money/labelled+line:false:false=-0.07 money/previous:control=-0.07
money/labelled+withHeadline:6=-0.07 money/is:labelled:tier:label=-0.07 money/labelled+digits:3=-0.07
money/toBuying:-4=-0.07 money/toBuying:-5=-0.07 money/besideFormer=-0.07 money/valueOn:all=-0.07 items/tag:li=-0.07
items/asHeadline=-0.07 items/twins:4=-0.07 items/labelled+length:2=-0.07 items/labelled+line:true:true=-0.07
items/labels:1=-0.07 items/texts:4=-0.07 items/self:inside=-0.07 items/previous:other:loose=-0.07
items/labelled+fromHeadline:4=-0.07 items/inNamedBox:inside=-0.07 items/holdsNamed:name=-0.07 items/in:table=-0.07
items/tag:td=-0.07 items/fromHeadline:9=-0.07 features#next:other:loose=-0.07 features#withHeadline:7=-0.07
size#form:whole=-0.07 size#line:true:true=-0.07 cast#linked:0=-0.07 translator#region:own=-0.07 shipping#capitals=-0.07
old_price#region:own=-0.07 tags#sentences:0=-0.07 tags#tier:label=-0.07 tags#itemLength:0=-0.07
tags#labelled+next:other=-0.07 review_count#is:classed=-0.07 review_count#labelled+next:whole=-0.07
review_count#labelled+next:whole:tight=-0.07 employment_type#form:declared=-0.07 employment_type#alsoShown:0=-0.07
employment_type#lower=-0.07 employment_type#key:word=-0.07 price_range#shown:1=-0.07 price_range#likeTitle:0=-0.07
price_range#valueOn:none=-0.07 price_range#slotSame:none=-0.07 opening_hours#shown:1=-0.07 director#opensWithLink=-0.07
episodes#length:1=-0.07 episodes#before:0=-0.07 illustrator#in:text=-0.07 illustrator#asHeadline=-0.07
illustrator#tag:h2=-0.07 illustrator#term=-0.07 illustrator#self:other=-0.07 format#digits:2=-0.07 format#comma=-0.07
format#length:1=-0.07 format#line:false:false=-0.07 format#bare=-0.07 format#likeTitle:2=-0.07 area#term=-0.07
doors#order:0=-0.07 prose/likeTitle:3=-0.07 prose/labelled+region:own=-0.07 prose/fromHeadline:6=-0.07
prose/inTitle1:3=-0.07 prose/alsoShown:1=-0.07 prose/in:category=-0.07 prose/in:medium=-0.07 prose/within:a=-0.07
prose/fromHeadline:8=-0.07 prose/in:bottom=-0.07 prose/self:inside=-0.07 prose/under:false:true=-0.07
prose/previous:some=-0.07 prose/under:false:false=-0.07 prose/tag:em=-0.07 prose/region:comments=-0.07
prose/echo:attribute=-0.07 prose/next:inside:tight=-0.07 prose/inNamedBox:start=-0.07 description#texts:2=-0.07
description#previous:other=-0.07 description#is:hinted:best0=-0.07 description#region:navigation=-0.07
description#key:end=-0.07 description#key:end:meta=-0.07 description#icon:inside=-0.07 description#in:category=-0.07
description#previous:unknown=-0.07 description#in:medium=-0.07 description#in:bottom=-0.07 venue#capitals=-0.07
country#tag:a=-0.07 country#line:false:true=-0.07 country#inSummary=-0.07 organizer#texts:0=-0.07 organizer#tag:a=-0.07
organizer#slotOn:all=-0.07 servings#seen:0=-0.07 engine#element=-0.07 engine#region:own=-0.07 engine#tag:h3=-0.07
engine#slotSame:none=-0.07 price#labelled+shown:1=-0.07 price#fromHeadline:6=-0.07 price#alsoShown:1=-0.07
price#inNamed=-0.07 price#labelled+withHeadline:6=-0.07 price#labelled+fromHeadline:6=-0.07
price#farBelowNeighbour=-0.07 stock/colon=-0.07 sku#firstTwin=-0.07 sku#source:state=-0.07 sku#key:state=-0.07
sku#under:false:0=-0.07 number/labelled+texts:0=-0.07 number/labelled+lines:false=-0.07 number/labelled+element=-0.07
number/is:labelled=-0.07 number/is:labelled:best0=-0.07 number/is:labelled:tier:own=-0.07 number/before:2=-0.07
number/valueOn:some=-0.07 rating#twins:1=-0.07 rating#key:name=-0.07 rating#twins:3=-0.07 ingredients#within:li=-0.07
ingredients#opensTitle0=-0.07 ingredients#tier:own=-0.07 ingredients#named:own=-0.07 ingredients#self:other=-0.07
ingredients#firstTwin=-0.07 ingredients#in:group=-0.07 ingredients#previous:marked=-0.07 ingredients#named:label=-0.07
ingredients#covers:0=-0.07 ingredients#opensWithLabel=-0.07 ingredients#in:table=-0.07 ingredients#in:wprm=-0.07
year#none=-0.07 genre#linked:0=-0.07 genre#inNamedBox:end=-0.07 genre#inNamed:akin=-0.07 passages/likeTitle:1=-0.07
passages/words:5=-0.07 passages/twins:1=-0.07 passages/labelled+twins:1=-0.07 passages/linked:1=-0.07
passages/icon=-0.07 passages/icon:inside=-0.07 passages/in:grow=-0.07 passages/in:wrap=-0.07 passages/in:left=-0.07
passages/fromHeadline:7=-0.07 passages/labelled+lower=-0.07 passages/inNamed:whole=-0.07 passages/previous:inside=-0.07
passages/labelled+length:4=-0.07 passages/under:false:4=-0.07 passages/labelled+withHeadline:8=-0.07
passages/labelled+next:all=-0.07 passages/labelled+withHeadline:9=-0.07 passages/inContent:0=-0.07
passages/inContent:2=-0.07 paragraphs#labels:0=-0.07 paragraphs#item:a=-0.07 paragraphs#named:start=-0.07
paragraphs#inNamedBox:start=-0.07 paragraphs#ofContent:2=-0.07 instructions#capitals=-0.07
instructions#likeTitle:3=-0.07 instructions#twins:1=-0.07 instructions#labelled+texts:0=-0.07
instructions#is:labelled:tier:name=-0.07 instructions#lower=-0.07 instructions#itemLength:2=-0.07
instructions#itemLength:1=-0.07 instructions#opensWithLink=-0.07 instructions#in:left=-0.07
instructions#opensWithLabel=-0.07 instructions#labelled+length:4=-0.07 instructions#labelled+apart=-0.07
instructions#next:label=-0.07 cuisine#labelled+apart=-0.07 publisher#likeTitle:3=-0.07 publisher#digits:1=-0.07
publisher#under:false:true=-0.07 place/inTitle0=-0.07 place/twins:2=-0.07 place/labelled+words:1=-0.07
place/after:2=-0.07 place/tag:h1=-0.07 place/inSummary=-0.07 place/slotSame:none=-0.07 location#words:1=-0.07
location#seen:0=-0.07 location#bare=-0.07 in:title=-0.06 self=-0.06 precedes:for=-0.06 key:whole:meta=-0.06
inNamed:end=-0.06 precedes:,=-0.06 in:wrap=-0.06 in:style=-0.06 has:how=-0.06 has:about=-0.06 in:avatar=-0.06
in:footer=-0.06 key:whole:attribute=-0.06 in:area=-0.06 in:top=-0.06 has:free=-0.06 in:sans=-0.06 in:absolute=-0.06
overLead:other:tight=-0.06 in:state:title=-0.06 in:even=-0.06 has:review=-0.06 in:component=-0.06 in:tooltip=-0.06
has:solutions=-0.06 has:work=-0.06 in:swiper=-0.06 has:safety=-0.06 in:user=-0.06 tag:dt=-0.06 has:financial=-0.06
overLead:all=-0.06 in:select=-0.06 in:end=-0.06 next:akin=-0.06 has:features=-0.06 has:life=-0.06 in:2xl=-0.06
in:tight=-0.06 has:inc=-0.06 has:daily=-0.06 has:human=-0.06 item:th=-0.06 in:promo=-0.06 overLead:start=-0.06
in:popular=-0.06 in:narrow=-0.06 in:average=-0.06 has:paul=-0.06 has:mac=-0.06 in:ingredient=-0.06 in:feast=-0.06
title/in:main=-0.06 title/in:author=-0.06 title/in:widget=-0.06 title/within:p=-0.06 title/texts:2=-0.06
title/previous:other:tight=-0.06 title/self=-0.06 title/previous=-0.06 title/labelled+shown:1=-0.06 title/in:left=-0.06
title/self:whole=-0.06 title/in:breadcrumbs=-0.06 title/in:min=-0.06 title/in:background=-0.06
title/key:end:state=-0.06 title/shown:3=-0.06 title/in:parent=-0.06 title/has:review=-0.06
title/labelled+likeTitle:2=-0.06 title/labelled+fromHeadline:8=-0.06 title/inNamedBox:inside=-0.06
title/previous:label=-0.06 title/source:butLast=-0.06 title/in:status=-0.06 title/in:publish=-0.06
title/in:popular=-0.06 title/has:air=-0.06 title/in:canvas=-0.06 title#region:own=-0.06 title#in:author=-0.06
title#echo:linked=-0.06 title#in:widget=-0.06 title#firstTwin=-0.06 title#region:promotion=-0.06
title#labelled+tag:label=-0.06 title#key=-0.06 title#named:inside=-0.06 title#source:attribute=-0.06
title#attribute:depth:0=-0.06 title#key:attribute=-0.06 title#in:left=-0.06 title#in:breadcrumbs=-0.06
title#in:min=-0.06 title#in:background=-0.06 title#in:state:title=-0.06 title#previous:whole:tight=-0.06
title#labelled+line:false:true=-0.06 title#in:parent=-0.06 title#labelled+within:li=-0.06 title#has:review=-0.06
title#in:status=-0.06 title#in:publish=-0.06 title#state:depth:0=-0.06 title#in:popular=-0.06 title#has:air=-0.06
title#in:canvas=-0.06 name/region:promotion=-0.06 name/next:end:even=-0.06 name/previous:even=-0.06
name/previous:size:1=-0.06 name/alsoShown:0=-0.06 name/has:top=-0.06 name/after:2=-0.06 name/in:linked:author=-0.06
name/in:left=-0.06 name/in:social=-0.06 name/named:start=-0.06 name/link=-0.06 name/previousFilled=-0.06
name/fromHeadline:8=-0.06 name/in:none=-0.06 name/next:loose=-0.06 name/within:address=-0.06
name/inNamedBox:inside=-0.06 name/in:head=-0.06 name/labelled+length:5=-0.06 name/in:space=-0.06 name/has:editor=-0.06
name/has:h=-0.06 name/labelled+region:main=-0.06 name/has:tax=-0.06 name/has:max=-0.06 name/labelled+after:4=-0.06
name/labelled+withHeadline:1=-0.06 name/has:daniel=-0.06 name/has:von=-0.06 author#lines:false=-0.06
author#againstLinked=-0.06 author#in:post=-0.06 author#in:container=-0.06 author#bare=-0.06
author#region:navigation=-0.06 author#divided=-0.06 author#linked:depth:1=-0.06 author#in:linked:author=-0.06
author#is:classed:best3=-0.06 author#has:of=-0.06 author#in:social=-0.06 author#in:btn=-0.06 author#before:2=-0.06
author#in:border=-0.06 author#fromHeadline:8=-0.06 author#previous:inside:tight=-0.06 author#next:loose=-0.06
author#form:byline=-0.06 author#previous:size:-1=-0.06 author#tag:button=-0.06 author#labelled+region:header=-0.06
author#labelled+next:unknown=-0.06 author#has:tax=-0.06 author#labelled+next:end:tight=-0.06
author#labelled+region:footer=-0.06 author#alsoShown:3=-0.06 author#labelled+within:td=-0.06
author#labelled+form:firstPart=-0.06 author#has:von=-0.06 date/in:info=-0.06 date/is:labelled:tier:name=-0.06
date/holdsNamed=-0.06 date/inNamedPart=-0.06 date/inNamedPart:end=-0.06 date/in:top=-0.06 date/in:white=-0.06
date/withHeadline:8=-0.06 date/labelled+likeTitle:1=-0.06 date/fromHeadline:8=-0.06 date/in:padding=-0.06
date/source:state=-0.06 date/in:meta:date=-0.06 date/within:h1=-0.06 date/under:true:true=-0.06 date/within:time=-0.06
date/valueOn:all=-0.06 date#inTitle0:0=-0.06 date#named:end=-0.06 date#in:info=-0.06 date#inAddress=-0.06
date#length:1=-0.06 date#labelled+length:2=-0.06 date#labelled+texts:0=-0.06 date#after:0=-0.06
date#key:end:linked=-0.06 date#fromHeadline:3=-0.06 date#form:match=-0.06 date#in:full=-0.06 date#within:a=-0.06
date#labelled+region:aside=-0.06 date#in:padding=-0.06 date#in:meta:date=-0.06 date#in:published=-0.06
date#within:em=-0.06 term/in:elementor=-0.06 term/withHeadline:1=-0.06 term/length:6=-0.06 term/region:footer=-0.06
term/form:firstPart=-0.06 term/inTitle1:1=-0.06 term/isSite=-0.06 term/linked:0=-0.06 term/fromHeadline:-5=-0.06
term/in:button=-0.06 term/in:share=-0.06 term/in:medium=-0.06 term/in:hero=-0.06 term/in:body=-0.06 term/has:for=-0.06
term/state:nth:1=-0.06 term/length:0=-0.06 term/previous:other:loose=-0.06 term/within:h2=-0.06
term/labelled+withHeadline:8=-0.06 term/is:hinted:tier:label=-0.06 term/previous:size:-2=-0.06 term/key:label=-0.06
term/within:td=-0.06 phrase/inTitle0:0=-0.06 phrase/length:5=-0.06 phrase/length:6=-0.06 phrase/next:end:tight=-0.06
phrase/labels:1=-0.06 phrase/labelled+words:2=-0.06 phrase/named:inside=-0.06 phrase/fromHeadline:4=-0.06
phrase/has:us=-0.06 phrase/source:attribute=-0.06 phrase/attribute:depth:0=-0.06 phrase/in:hidden=-0.06
phrase/in:underline=-0.06 phrase/previous:size:3=-0.06 phrase/echo:state=-0.06 phrase/under:false:1=-0.06
phrase/in:links=-0.06 phrase/tag:small=-0.06 phrase/labelled+next:size:0=-0.06 phrase/labels:2=-0.06
phrase/in:pagination=-0.06 phrase/next:end:loose=-0.06 phrase/labelled+next:other=-0.06
phrase/labelled+next:other:loose=-0.06 phrase/tag:h6=-0.06 phrase/labelled+next:loose=-0.06 phrase/in:widgettitle=-0.06
count/in:header=-0.06 count/in:post=-0.06 count/tag:time=-0.06 count/region:promotion=-0.06
count/labelled+fromHeadline:5=-0.06 count/previous:size:4=-0.06 count/in:block=-0.06 count/trail:other=-0.06
count/inNamed:end=-0.06 count/inNamed:start=-0.06 count/in:center=-0.06 count/in:single=-0.06 count/tag:small=-0.06
count/within:h2=-0.06 count/labelled+withHeadline:8=-0.06 count/tier:akin=-0.06 count/labelled+next:unknown=-0.06
count/within:h3=-0.06 count/slotSame:all=-0.06 measure/tag:li=-0.06 measure/named:whole=-0.06 measure/fits:2=-0.06
measure/inNamed:label=-0.06 measure/fits:1=-0.06 measure/self:start=-0.06 measure/inSummary=-0.06
measure/self:own=-0.06 measure/previous:some=-0.06 measure/is:hinted:tier:label=-0.06 updated#in:post=-0.06
updated#key:word=-0.06 image/in:layout=-0.06 image/fromHeadline:4=-0.06 image/inNamed:inside=-0.06
image/fromHeadline:-3=-0.06 image/inNamedBox:name=-0.06 image/in:full=-0.06 image/key:inside=-0.06
image/key:inside:meta=-0.06 image#named:name=-0.06 image#region:navigation=-0.06 image#in:layout=-0.06
image#fromHeadline:4=-0.06 image#fromHeadline:-3=-0.06 image#inNamedBox:end=-0.06 image#in:full=-0.06
image#file:png=-0.06 category#withHeadline:6=-0.06 category#term=-0.06 category#is:labelled=-0.06
category#is:labelled:best0=-0.06 category#tag:h4=-0.06 category#digits:3=-0.06 category#withHeadline:8=-0.06
category#region:undefined=-0.06 category#has:for=-0.06 category#tag:button=-0.06 category#in:byline=-0.06
producer#line:true:true=-0.06 warranty#capitals=-0.06 brand#in:link=-0.06 brand#tag:li=-0.06 brand#named:own=-0.06
brand#icon=-0.06 brand#fromHeadline:3=-0.06 brand#counted:0=-0.06 brand#slotSame:some=-0.06 studio#form:whole=-0.06
studio#digits:0=-0.06 studio#seen:0=-0.06 studio#texts:0=-0.06 studio#element=-0.06 studio#region:own=-0.06
volume#seen:0=-0.06 barcode/labelled+next:other=-0.06 code/words:1=-0.06 code/digits:2=-0.06 code/self=-0.06
code/fits:3=-0.06 code/rivals:3=-0.06 code/attribute:nth:2=-0.06 code/next:other:even=-0.06 code/slotOn:all=-0.06
code/slotOn:some=-0.06 reference#line:true:true=-0.06 reference#region:own=-0.06 certificate#is:plain=-0.06
certificate#is:plain:undefined=-0.06 certificate#region:own=-0.06 postal_code#is:plain:best3=-0.06 color#digits:0=-0.06
color#seen:0=-0.06 color#texts:0=-0.06 color#lines:false=-0.06 color#region:own=-0.06 network#words:1=-0.06
network#inTitle0=-0.06 network#line:true:true=-0.06 network#likeTitle:0=-0.06 money/in:item=-0.06
money/lines:false=-0.06 money/in:container=-0.06 money/labelled+form:whole=-0.06 money/named:whole=-0.06
money/fromHeadline:7=-0.06 money/region:undefined=-0.06 money/next:loose=-0.06 money/previous:size:3=-0.06
money/next:whole=-0.06 money/inNamedBox:own=-0.06 items/lines:false=-0.06 items/line:false:false=-0.06
items/labelled+fromHeadline:5=-0.06 items/shown:2=-0.06 items/icon:own=-0.06 items/holdsNamed:end=-0.06
items/link:whole=-0.06 items/state:nth:0=-0.06 items/key:whole:state=-0.06 items/under:false:0=-0.06
items/labelled+fromHeadline:6=-0.06 items/inNamedBox:label=-0.06 items/in:contents=-0.06 items/has:cheese=-0.06
features#form:whole=-0.06 features#digits:0=-0.06 features#withHeadline:6=-0.06 features#previous:other:tight=-0.06
features#sentences:0=-0.06 features#endsInLabel=-0.06 fuel_economy#fits:3=-0.06 size#is:hinted=-0.06
size#is:hinted:best2=-0.06 journal#opensTitle1=-0.06 journal#asHeadline=-0.06 journal#isSite=-0.06
journal#form:site=-0.06 journal#source:site=-0.06 artist#form:whole=-0.06 artist#digits:0=-0.06 artist#seen:0=-0.06
artist#texts:0=-0.06 artist#lines:false=-0.06 artist#element=-0.06 artist#is:plain=-0.06
artist#is:plain:undefined=-0.06 salary#words:1=-0.06 salary#shown:1=-0.06 salary#fits:3=-0.06 salary#sign=-0.06
translator#capitals=-0.06 translator#twins:0=-0.06 shipping#words:2=-0.06 shipping#is:plain:best3=-0.06
old_price#is:plain=-0.06 old_price#is:plain:undefined=-0.06 duration#form:whole=-0.06 prep_time#form:declared=-0.06
prep_time#alsoShown:0=-0.06 prep_time#labelled+line:false:true=-0.06 prep_time#fits:0=-0.06
transmission#form:whole=-0.06 transmission#digits:0=-0.06 transmission#seen:0=-0.06 transmission#texts:0=-0.06
transmission#lines:false=-0.06 transmission#element=-0.06 series#form:whole=-0.06 series#digits:0=-0.06
series#texts:0=-0.06 series#lines:false=-0.06 series#element=-0.06 series#none=-0.06 tags#labelled+capitals=-0.06
tags#labelled+element=-0.06 tags#labelled+next:other:loose=-0.06 review_count#inTitle0=-0.06
review_count#inTitle0:0=-0.06 review_count#apart=-0.06 review_count#is:classed:best0=-0.06 review_count#tag:p=-0.06
review_count#key:whole=-0.06 review_count#labelled+next:all=-0.06 review_count#labelled+next:size:0=-0.06
opening_hours#is:plain:best3=-0.06 director#is:plain=-0.06 director#is:plain:undefined=-0.06 director#term=-0.06
illustrator#likeTitle:1=-0.06 illustrator#length:4=-0.06 illustrator#likeTitle:2=-0.06 illustrator#tag:h3=-0.06
format#likeTitle:3=-0.06 format#slotOn:none=-0.06 format#slotSame:some=-0.06 time/shown:1=-0.06 doors#element=-0.06
doors#is:plain=-0.06 doors#is:plain:undefined=-0.06 doors#twins:0=-0.06 doors#is:plain:best3=-0.06
prose/asHeadline=-0.06 prose/previous:other:even=-0.06 prose/labelled+twins:0=-0.06 prose/precedes:undefined=-0.06
prose/named:inside=-0.06 prose/likeTitle:2=-0.06 prose/inNamedPart=-0.06 prose/inNamedPart:end=-0.06
prose/is:plain:tier:name=-0.06 prose/follows::=-0.06 prose/previous:whole=-0.06 prose/previous:whole:tight=-0.06
prose/under:false:4=-0.06 prose/tag:ol=-0.06 prose/region:control=-0.06 prose/previous:start=-0.06
prose/previous:start:tight=-0.06 prose/tag:h5=-0.06 prose/labelled+lines:true=-0.06 prose/holdsNamed:name=-0.06
prose/in:headline=-0.06 prose/in:story=-0.06 prose/in:meta:description=-0.06 description#fromHeadline:-2=-0.06
description#digits:2=-0.06 description#previous:other:tight=-0.06 description#self=-0.06 description#self:name=-0.06
description#fromHeadline:6=-0.06 description#alsoShown:1=-0.06 description#precedes:undefined=-0.06
description#alsoShown:0=-0.06 description#holdsNamed=-0.06 description#follows::=-0.06 description#fromHeadline:8=-0.06
description#next:inside=-0.06 description#self:inside=-0.06 description#overHeading=-0.06 description#tag:em=-0.06
description#in:headline=-0.06 description#in:story=-0.06 description#in:meta:description=-0.06 venue#form:whole=-0.06
venue#inTitle0=-0.06 venue#seen:0=-0.06 venue#texts:0=-0.06 venue#lines:false=-0.06 venue#element=-0.06
venue#region:own=-0.06 country#inTitle0=-0.06 country#twins:2=-0.06 country#twins:4=-0.06 country#slotOn:none=-0.06
organizer#apart=-0.06 bathrooms#previous:other=-0.06 servings#form:whole=-0.06 dimensions#seen:0=-0.06
engine#form:whole=-0.06 price#in:item=-0.06 price#echo:meta=-0.06 price#line:false:true=-0.06
price#fromHeadline:5=-0.06 price#labelled+twins:1=-0.06 price#previous:end=-0.06 price#inNamed:own=-0.06
price#fromHeadline:7=-0.06 price#state:nth:0=-0.06 price#key:whole:state=-0.06 price#previous:end:tight=-0.06
price#is:classed:tier:label=-0.06 price#toBuying:-6=-0.06 price#valueOn:none=-0.06 price#slotOn:none=-0.06
stock/likeTitle:0=-0.06 stock/self:inside=-0.06 sku#inTitle1=-0.06 sku#echo:later=-0.06 sku#is:hinted=-0.06
sku#labelled+withHeadline:7=-0.06 sku#state:nth:0=-0.06 sku#previous:akin=-0.06 number/is:classed:tier:name=-0.06
number/tag:li=-0.06 number/alsoShown:0=-0.06 number/is:classed:best1=-0.06 number/inNamed:start=-0.06
rating#is:classed:tier:own=-0.06 rating#follows:undefined=-0.06 rating#after:0=-0.06 rating#rivals:3=-0.06
rating#is:hinted:best1=-0.06 rating#slotSame:none=-0.06 ingredients#length:5=-0.06 ingredients#words:4=-0.06
ingredients#words:5=-0.06 ingredients#labelled+length:2=-0.06 ingredients#labelled+lines:false=-0.06
ingredients#labelled+region:own=-0.06 ingredients#in:column=-0.06 ingredients#labels:0=-0.06
ingredients#in:single=-0.06 ingredients#labelled+withHeadline:7=-0.06 ingredients#fromHeadline:8=-0.06
ingredients#icon:whole=-0.06 ingredients#labelled+fromHeadline:4=-0.06 ingredients#under:true:3=-0.06
ingredients#is:hinted:tier:label=-0.06 ingredients#withHeadline:9=-0.06 ingredients#item:h2=-0.06
ingredients#in:contents=-0.06 ingredients#has:cheese=-0.06 year/apart=-0.06 year/form:match=-0.06 genre#inNamed=-0.06
genre#covers:4=-0.06 passages/in:box=-0.06 passages/fromHeadline:0=-0.06 passages/withHeadline:1=-0.06
passages/line:false:false=-0.06 passages/previous:other=-0.06 passages/previous:marked=-0.06 passages/self:start=-0.06
passages/labelled+twins:2=-0.06 passages/previous:tight=-0.06 passages/region:comments=-0.06
passages/under:true:3=-0.06 passages/item:figcaption=-0.06 passages/slotSame:all=-0.06 paragraphs#in:list=-0.06
paragraphs#in:page=-0.06 paragraphs#hasSite=-0.06 paragraphs#inNamed:own=-0.06 paragraphs#inNamedBox=-0.06
paragraphs#fromHeadline:7=-0.06 instructions#within:li=-0.06 instructions#in:container=-0.06
instructions#within:p=-0.06 instructions#next:even=-0.06 instructions#repeated:0=-0.06 instructions#covers:0=-0.06
instructions#itemLength:3=-0.06 instructions#next:size:4=-0.06 instructions#under:false:4=-0.06
instructions#labelled+next=-0.06 instructions#under:true:3=-0.06 instructions#previous:label=-0.06
instructions#next:start=-0.06 instructions#item:button=-0.06 instructions#labelled+region:main=-0.06
cuisine#named=-0.06 cuisine#named:end=-0.06 cuisine#labelled+element=-0.06 cuisine#labelled+region:own=-0.06
cuisine#tier:akin=-0.06 cuisine#is:labelled:tier:akin=-0.06 publisher#is:hinted:best0=-0.06 place/length:2=-0.06
place/tag:b=-0.06 place/line:false:true=-0.06 place/fromHeadline:5=-0.06 place/twins:1=-0.06
place/labelled+words:2=-0.06 place/after:3=-0.06 place/tier:akin=-0.06 place/slotSame:some=-0.06
location#form:part=-0.06 in:children=-0.05 length:3=-0.05 in:icon=-0.05 in:container=-0.05 labelled+digits:0=-0.05
in:layout=-0.05 key:name=-0.05 key:meta=-0.05 in:linked:published=-0.05 has:plant=-0.05 in:aligncenter=-0.05
in:toc=-0.05 has:a=-0.05 precedes:in=-0.05 has:in=-0.05 follows:–=-0.05 in:min=-0.05 has:article=-0.05 in:with=-0.05
in:position=-0.05 has:corporation=-0.05 has:diet=-0.05 in:brand=-0.05 in:small=-0.05 in:loading=-0.05 has:tips=-0.05
has:team=-0.05 overLeadFilled:own=-0.05 in:big=-0.05 in:blog=-0.05 in:pagination=-0.05 next:start:loose=-0.05
in:between=-0.05 in:store=-0.05 has:university=-0.05 labelled+next:start:even=-0.05 overLeadFilled:whole=-0.05
precedes:.=-0.05 has:tax=-0.05 in:green=-0.05 in:masthead=-0.05 has:jump=-0.05 in:float=-0.05 in:story=-0.05
in:subscribe=-0.05 tag:sup=-0.05 in:whitespace=-0.05 in:msg=-0.05 in:serif=-0.05 has:specs=-0.05 has:monday=-0.05
in:fieldset=-0.05 has:adventure=-0.05 item:h5=-0.05 in:modified=-0.05 overLead:whole=-0.05 in:canvas=-0.05
has:soup=-0.05 has:von=-0.05 in:chicken=-0.05 in:dinner=-0.05 title/in:type=-0.05 title/named=-0.05
title/inTitle1:2=-0.05 title/previous:name=-0.05 title/is:labelled:tier:own=-0.05 title/in:items=-0.05
title/texts:1=-0.05 title/icon:own=-0.05 title/in:style=-0.05 title/named:start=-0.05 title/in:medium=-0.05
title/withHeadline:3=-0.05 title/has:book=-0.05 title/labelled+likeTitle:1=-0.05 title/in:nowrap=-0.05
title/in:padding=-0.05 title/in:position=-0.05 title/in:overflow=-0.05 title/echo:state=-0.05 title/has:best=-0.05
title/precedes:/=-0.05 title/labelled+tag:p=-0.05 title/in:con=-0.05 title/has:new=-0.05
title/is:classed:tier:akin=-0.05 title/labelled+next:other:even=-0.05 title/is:labelled:tier:label=-0.05
title/in:blue=-0.05 title/has:tech=-0.05 title/goesOn=-0.05 title/in:whitespace=-0.05 title/in:subhead=-0.05
title/valueOn:some=-0.05 title#in:type=-0.05 title#length:3=-0.05 title#withHeadline:1=-0.05 title#twins:4=-0.05
title#within:p=-0.05 title#labelled+lines:false=-0.05 title#previous=-0.05 title#is:labelled=-0.05
title#is:labelled:best0=-0.05 title#region:footer=-0.05 title#key:end:meta=-0.05 title#in:items=-0.05
title#in:style=-0.05 title#inNamed:name=-0.05 title#fromHeadline:-3=-0.05 title#attribute:nth:0=-0.05
title#key:end:attribute=-0.05 title#self:whole=-0.05 title#in:medium=-0.05 title#withHeadline:3=-0.05
title#has:book=-0.05 title#in:nowrap=-0.05 title#in:padding=-0.05 title#in:position=-0.05 title#in:overflow=-0.05
title#under:false:true=-0.05 title#labelled+bare=-0.05 title#tag:em=-0.05 title#has:best=-0.05 title#precedes:/=-0.05
title#in:con=-0.05 title#has:new=-0.05 title#tag:h5=-0.05 title#source:butLast=-0.05 title#in:blue=-0.05
title#key:label=-0.05 title#has:tech=-0.05 title#in:whitespace=-0.05 title#in:subhead=-0.05 title#valueOn:none=-0.05
name/in:type=-0.05 name/in:box=-0.05 name/comma=-0.05 name/fromHeadline:-1=-0.05 name/labelled+line:true:true=-0.05
name/previous:all=-0.05 name/in:font=-0.05 name/inNamed:label=-0.05 name/in:mobile=-0.05 name/in:content=-0.05
name/in:share=-0.05 name/has:table=-0.05 name/in:secondary=-0.05 name/lead:other=-0.05 name/lead:other:first=-0.05
name/has:food=-0.05 name/in:modal=-0.05 name/in:sans=-0.05 name/in:comment=-0.05 name/in:padding=-0.05
name/unseen:2=-0.05 name/has:and=-0.05 name/next:some=-0.05 name/next:whole:loose=-0.05
name/labelled+withHeadline:3=-0.05 name/state:depth:2=-0.05 name/key:inside=-0.05 name/key:inside:meta=-0.05
name/has:de=-0.05 name/has:apps=-0.05 name/in:panel=-0.05 name/labelled+words:3=-0.05 name/labelled+after:2=-0.05
name/next:size:3=-0.05 name/inNamedPart:start=-0.05 name/self:label=-0.05 name/next:start:tight=-0.05
name/has:share=-0.05 name/in:tablet=-0.05 name/in:margin=-0.05 name/in:between=-0.05 name/in:tag=-0.05
name/in:and=-0.05 name/labelled+next:name=-0.05 name/labelled+region:control=-0.05 name/fromHeadline:9=-0.05
name/labelled+region:comments=-0.05 name/key:start:attribute=-0.05 name/in:normal=-0.05 name/labelled+tag:h5=-0.05
name/repeated:2=-0.05 name/has:internet=-0.05 name/has:p=-0.05 name/labelled+within:td=-0.05 name/has:director=-0.05
name/in:labels=-0.05 name/has:g=-0.05 name/follows:von=-0.05 name/labelled+next:akin=-0.05 name/has:bread=-0.05
author#tag:time=-0.05 author#has:to=-0.05 author#key:name=-0.05 author#form:part=-0.05 author#precedes:undefined=-0.05
author#key:own=-0.05 author#form:list=-0.05 author#shown:2=-0.05 author#has:top=-0.05 author#precedes:-=-0.05
author#items:3=-0.05 author#sentences:2=-0.05 author#in:single=-0.05 author#in:width=-0.05 author#in:secondary=-0.05
author#under:true:0=-0.05 author#in:sans=-0.05 author#in:comment=-0.05 author#region:undefined=-0.05
author#state:nth:0=-0.05 author#repeated:1=-0.05 author#tag:small=-0.05 author#previous:other:loose=-0.05
author#has:apps=-0.05 author#holdsNamed:whole=-0.05 author#next:other:even=-0.05 author#previous:whole:loose=-0.05
author#inNamedBox:inside=-0.05 author#next:label=-0.05 author#link:inside=-0.05 author#in:tablet=-0.05
author#previous:size:-2=-0.05 author#has:editor=-0.05 author#labelled+likeTitle:3=-0.05 author#labelled+tag:b=-0.05
author#link:akin=-0.05 author#has:internet=-0.05 author#has:p=-0.05 author#is:hinted:tier:akin=-0.05
author#in:labels=-0.05 author#follows:von=-0.05 author#has:bread=-0.05 date/shown:1=-0.05 date/length:5=-0.05
date/inAddress=-0.05 date/in:group=-0.05 date/inTitle0:1=-0.05 date/twins:3=-0.05 date/is:hinted:undefined=-0.05
date/key:whole:meta=-0.05 date/tier:label=-0.05 date/inNamed:label=-0.05 date/holdsNamed:own=-0.05 date/in:footer=-0.05
date/in:col=-0.05 date/in:align=-0.05 date/tag:h3=-0.05 date/nextFilled=-0.05 date/lead:whole=-0.05
date/lead:whole:first=-0.05 date/in:nowrap=-0.05 date/in:justify=-0.05 date/key:state=-0.05 date/previous:size:0=-0.05
date/under:false:0=-0.05 date/under:false:4=-0.05 date/labelled+within:li=-0.05 date/labelled+shown:2=-0.05
date/in:component=-0.05 date/labelled+within:p=-0.05 date/in:tight=-0.05 date/in:linked:created=-0.05
date#twins:2=-0.05 date#shown:1=-0.05 date#likeTitle:0=-0.05 date#tier:name=-0.05 date#opensTitle0=-0.05
date#asHeadline=-0.05 date#in:group=-0.05 date#length:4=-0.05 date#region:navigation=-0.05 date#before:4=-0.05
date#before:3=-0.05 date#is:plain:best3=-0.05 date#in:align=-0.05 date#form:labelled=-0.05 date#in:white=-0.05
date#lead:whole=-0.05 date#lead:whole:first=-0.05 date#in:nowrap=-0.05 date#in:relative=-0.05 date#in:justify=-0.05
date#in:inner=-0.05 date#in:component=-0.05 date#in:module=-0.05 date#fromHeadline:9=-0.05 date#under:true:true=-0.05
date#key:start:state=-0.05 date#in:tight=-0.05 date#in:linked:created=-0.05 term/againstLinked=-0.05 term/next=-0.05
term/labelled+digits:0=-0.05 term/previous:size:1=-0.05 term/has:more=-0.05 term/before:0=-0.05
term/follows:undefined=-0.05 term/inTitle0:1=-0.05 term/afterNumber=-0.05 term/key:end:linked=-0.05 term/texts:4=-0.05
term/is:classed:best3=-0.05 term/has:contact=-0.05 term/in:grid=-0.05 term/in:width=-0.05 term/in:btn=-0.05
term/has:food=-0.05 term/in:active=-0.05 term/state:nth:2=-0.05 term/under:false:false=-0.05 term/under:false:1=-0.05
term/tag:em=-0.05 term/in:entry=-0.05 term/covers:2=-0.05 term/labelled+words:3=-0.05 term/labelled+likeTitle:2=-0.05
term/has:articles=-0.05 term/in:small=-0.05 term/in:terms=-0.05 term/in:holder=-0.05 platform#none=-0.05
phrase/in:flex=-0.05 phrase/in:date=-0.05 phrase/in:group=-0.05 phrase/previous:other:even=-0.05
phrase/inTitle1:3=-0.05 phrase/alsoShown:1=-0.05 phrase/form:firstPart=-0.05 phrase/inTitle0:1=-0.05
phrase/before:4=-0.05 phrase/in:items=-0.05 phrase/has:top=-0.05 phrase/inNamed:inside=-0.05
phrase/inNamedBox:end=-0.05 phrase/in:hide=-0.05 phrase/attribute:nth:0=-0.05 phrase/in:center=-0.05
phrase/in:medium=-0.05 phrase/in:last=-0.05 phrase/has:what=-0.05 phrase/in:sidebar=-0.05
phrase/labelled+fromHeadline:3=-0.05 phrase/in:background=-0.05 phrase/in:duration=-0.05 phrase/in:justify=-0.05
phrase/in:banner=-0.05 phrase/next:loose=-0.05 phrase/in:form=-0.05 phrase/in:even=-0.05 phrase/labelled+shown:2=-0.05
phrase/labelled+next:tight=-0.05 phrase/fromHeadline:-6=-0.05 phrase/labelled+tag:em=-0.05 phrase/in:holder=-0.05
phrase/labelled+inSummary=-0.05 phrase/inNamedBox:whole=-0.05 phrase/in:comp=-0.05 phrase/in:out=-0.05
phrase/in:status=-0.05 phrase/has:stay=-0.05 phrase/has:chicken=-0.05 phrase/in:recipes=-0.05 count/words:1=-0.05
count/inTitle1:0=-0.05 count/fromHeadline:-1=-0.05 count/in:date=-0.05 count/in:inline=-0.05 count/in:title=-0.05
count/key:end=-0.05 count/is:plain:best2=-0.05 count/digits:3=-0.05 count/is:hinted:tier:own=-0.05
count/next:unknown=-0.05 count/in:hidden=-0.05 count/next:other:tight=-0.05 count/next:other:even=-0.05
count/labelled+after:2=-0.05 count/inNamedBox:own=-0.05 count/trail:end=-0.05 count/lead:other:between=-0.05
count/in:recipe=-0.05 measure/digits:2=-0.05 measure/form:match=-0.05 measure/holdsNamed:own=-0.05
measure/is:hinted:tier:own=-0.05 measure/under:false:3=-0.05 measure/labels:2=-0.05 measure/valueOn:none=-0.05
measure/slotOn:some=-0.05 height#none=-0.05 team#tag:a=-0.05 team#fromHeadline:1=-0.05 team#isSite=-0.05
team#form:site=-0.05 team#source:site=-0.05 updated#form:declared=-0.05 updated#source:attribute=-0.05
updated#attribute:depth:0=-0.05 updated#lead:name=-0.05 updated#rivals:1=-0.05 image/in:elementor=-0.05
image/in:column=-0.05 image/in:items=-0.05 image/fromHeadline:-5=-0.05 image/inNamed:name=-0.05
image/in:aligncenter=-0.05 image/in:alignnone=-0.05 image#in:elementor=-0.05 image#in:column=-0.05 image#in:items=-0.05
image#fromHeadline:-5=-0.05 image#in:aligncenter=-0.05 image#region:undefined=-0.05 image#in:alignnone=-0.05
length#seen:0=-0.05 category#inTitle1=-0.05 category#has:more=-0.05 category#lower=-0.05 category#key:end:meta=-0.05
category#texts:1=-0.05 category#has:contact=-0.05 category#source:attribute=-0.05 category#attribute:depth:0=-0.05
category#key:attribute=-0.05 category#in:share=-0.05 category#has:food=-0.05 category#under:false:3=-0.05
category#in:terms=-0.05 category#inNamedBox:whole=-0.05 producer#valueOn:none=-0.05 performer#length:2=-0.05
performer#inTitle0:2=-0.05 performer#within:p=-0.05 performer#line:false:false=-0.05 performer#slotOn:all=-0.05
status#digits:0=-0.05 status#inTitle1=-0.05 status#inAddress=-0.05 status#inSummary=-0.05 warranty#words:2=-0.05
brand#is:classed=-0.05 brand#digits:1=-0.05 brand#previous:end=-0.05 brand#region:navigation=-0.05 brand#inCard=-0.05
brand#labelled+twins:3=-0.05 brand#tag:td=-0.05 studio#capitals=-0.05 volume#texts:0=-0.05 volume#lines:false=-0.05
volume#region:own=-0.05 barcode/lines:false=-0.05 barcode/element=-0.05 barcode/region:own=-0.05
barcode/is:hinted=-0.05 barcode/self=-0.05 barcode/valueOn:none=-0.05 barcode/slotSame:none=-0.05
code/lines:false=-0.05 code/line:true:true=-0.05 code/tier:name=-0.05 code/words:2=-0.05 code/digits:1=-0.05
code/is:hinted:best0=-0.05 code/alsoShown:1=-0.05 code/key:end:meta=-0.05 code/is:hinted:best2=-0.05
code/fromHeadline:3=-0.05 code/inNamed:own=-0.05 code/seen:3=-0.05 code/labelled+next:all=-0.05
code/is:labelled:tier:label=-0.05 code/state:depth:0=-0.05 code/slotSame:some=-0.05 certificate#line:true:true=-0.05
certificate#follows:undefined=-0.05 certificate#precedes:for=-0.05 version#length:2=-0.05 version#seen:0=-0.05
version#texts:0=-0.05 version#lines:false=-0.05 version#line:true:true=-0.05 version#element=-0.05
version#length:1=-0.05 color#form:whole=-0.05 color#element=-0.05 network#tag:a=-0.05 network#shown:1=-0.05
money/labelled+fromHeadline:5=-0.05 money/labels:1=-0.05 money/next:other=-0.05 money/shown:2=-0.05
money/fits:times0=-0.05 money/previous:unknown=-0.05 money/in:content=-0.05 money/in:wrapper=-0.05
money/next:unknown=-0.05 money/withHeadline:8=-0.05 money/rivals:2=-0.05 money/next:whole:loose=-0.05
money/toBuying:-3=-0.05 money/slotSame:all=-0.05 items/labelled+texts:0=-0.05 items/texts:1=-0.05 items/twins:3=-0.05
items/holdsNamed:own=-0.05 items/in:image=-0.05 items/next:size:0=-0.05 items/previous:size:2=-0.05
items/echo:state=-0.05 items/labelled+withHeadline:8=-0.05 items/in:recipes=-0.05 features#seen:0=-0.05
features#fromHeadline:5=-0.05 features#fromHeadline:6=-0.05 features#withDigit:0=-0.05 features#itemLength:3=-0.05
features#previous:unknown=-0.05 features#in:content=-0.05 features#covers:4=-0.05 features#items:4=-0.05
size#capitals=-0.05 size#seen:0=-0.05 size#region:own=-0.05 condition#form:whole=-0.05 condition#digits:0=-0.05
condition#capitals=-0.05 condition#texts:0=-0.05 condition#lines:false=-0.05 condition#element=-0.05
cast#digits:0=-0.05 cast#items:1=-0.05 cast#unseen:0=-0.05 journal#tag:a=-0.05 journal#shown:1=-0.05
journal#alsoShown:0=-0.05 artist#region:own=-0.05 artist#is:plain:best3=-0.05 experience#shown:1=-0.05
rooms#seen:0=-0.05 rooms#texts:0=-0.05 rooms#lines:false=-0.05 rooms#is:plain=-0.05 rooms#is:plain:undefined=-0.05
rooms#region:own=-0.05 translator#line:true:true=-0.05 shipping#words:1=-0.05 shipping#tag:a=-0.05
shipping#length:3=-0.05 old_price#line:true:true=-0.05 old_price#inCard=-0.05 old_price#fits:3=-0.05
duration#is:hinted=-0.05 parking#texts:0=-0.05 parking#lines:false=-0.05 parking#region:own=-0.05 parking#twins:0=-0.05
prep_time#is:classed=-0.05 prep_time#is:classed:best0=-0.05 prep_time#is:classed:tier:own=-0.05
prep_time#labelled+twins:0=-0.05 prep_time#fits:times0=-0.05 transmission#capitals=-0.05 transmission#region:own=-0.05
series#region:own=-0.05 tags#digits:0=-0.05 tags#is:classed=-0.05 tags#labelled+digits:0=-0.05
tags#previous:size:1=-0.05 tags#items:1=-0.05 review_count#in:header=-0.05 review_count#in:text=-0.05
review_count#after:4=-0.05 review_count#lead:other:first=-0.05 review_count#under:false:1=-0.05
review_count#in:product=-0.05 cook_time#fits:times0=-0.05 employment_type#words:1=-0.05 issue#twins:0=-0.05
price_range#words:1=-0.05 price_range#inTitle0=-0.05 price_range#length:3=-0.05 price_range#words:2=-0.05
price_range#slotOn:all=-0.05 opening_hours#words:1=-0.05 opening_hours#capitals=-0.05 opening_hours#words:2=-0.05
director#shown:1=-0.05 director#valueOn:none=-0.05 director#slotSame:none=-0.05 episodes#after:1=-0.05
illustrator#inHeadline=-0.05 illustrator#within:p=-0.05 illustrator#inTitle0:1=-0.05 format#inTitle1=-0.05
format#apart=-0.05 format#digits:1=-0.05 format#tier:own=-0.05 format#inHeadline=-0.05 format#fromHeadline:1=-0.05
format#fromHeadline:2=-0.05 format#twins:1=-0.05 format#slotSame:all=-0.05 bedrooms#texts:0=-0.05
bedrooms#lines:false=-0.05 bedrooms#element=-0.05 bedrooms#inCard=-0.05 area#form:whole=-0.05 area#lines:false=-0.05
area#line:true:true=-0.05 area#element=-0.05 area#region:own=-0.05 time/twins:0=-0.05 time/length:1=-0.05
time/digits:3=-0.05 doors#line:true:true=-0.05 prose/fromHeadline:-4=-0.05 prose/in:text=-0.05 prose/likeTitle:1=-0.05
prose/in:date=-0.05 prose/inTitle1:2=-0.05 prose/in:size=-0.05 prose/labelled+form:whole=-0.05 prose/is:labelled=-0.05
prose/is:labelled:best0=-0.05 prose/is:classed:best2=-0.05 prose/key:whole:meta=-0.05 prose/inNamed:label=-0.05
prose/holdsNamed:end=-0.05 prose/fromHeadline:-5=-0.05 prose/fromHeadline:-3=-0.05 prose/inNamedPart:name=-0.05
prose/in:gap=-0.05 prose/in:last=-0.05 prose/before:2=-0.05 prose/before:1=-0.05 prose/under:true:false=-0.05
prose/under:false:3=-0.05 prose/under:false:2=-0.05 prose/region:related=-0.05 prose/inTeaser=-0.05
prose/in:inner=-0.05 prose/in:rating=-0.05 description#likeTitle:3=-0.05 description#in:text=-0.05
description#in:date=-0.05 description#in:size=-0.05 description#previous:other:even=-0.05
description#labelled+region:own=-0.05 description#labelled+twins:0=-0.05 description#inTitle1:3=-0.05
description#named:inside=-0.05 description#likeTitle:2=-0.05 description#inNamedPart=-0.05 description#in:gap=-0.05
description#in:last=-0.05 description#within:a=-0.05 description#under:false:true=-0.05
description#under:false:false=-0.05 description#under:false:4=-0.05 description#tag:ol=-0.05
description#region:control=-0.05 description#region:comments=-0.05 description#in:inner=-0.05
description#echo:attribute=-0.05 description#in:rating=-0.05 venue#words:1=-0.05 venue#line:true:true=-0.05
venue#twins:0=-0.05 country#inTitle1=-0.05 country#twins:1=-0.05 country#twins:3=-0.05 country#slotSame:all=-0.05
country#valueOn:none=-0.05 organizer#words:1=-0.05 organizer#inTitle1=-0.05 bathrooms#texts:0=-0.05
bathrooms#lines:false=-0.05 bathrooms#is:plain=-0.05 bathrooms#is:plain:undefined=-0.05 bathrooms#region:own=-0.05
bathrooms#twins:0=-0.05 bathrooms#is:plain:best3=-0.05 servings#is:hinted=-0.05 servings#inNamed:inside=-0.05
servings#length:0=-0.05 engine#line:true:false=-0.05 engine#firstTwin=-0.05 engine#inSummary=-0.05
price#within:li=-0.05 price#in:container=-0.05 price#twins:3=-0.05 price#in:content=-0.05 price#inNamedBox:own=-0.05
price#labelled+digits:3=-0.05 price#toBuying:-4=-0.05 price#toBuying:-5=-0.05 price#valueOn:some=-0.05
stock/line:false:true=-0.05 stock/bare=-0.05 stock/has:out=-0.05 availability#has:out=-0.05 sku#length:1=-0.05
sku#labelled+element=-0.05 sku#key:name=-0.05 sku#key:whole:state=-0.05 sku#in:attribute:id=-0.05 number/apart=-0.05
number/source:linked=-0.05 number/key:linked=-0.05 number/key:whole:linked=-0.05 number/follows:(=-0.05
rating#firstTwin=-0.05 rating#previous:other=-0.05 rating#before:1=-0.05 rating#valueOn:some=-0.05
ingredients#likeTitle:3=-0.05 ingredients#in:main=-0.05 ingredients#digits:2=-0.05 ingredients#comma=-0.05
ingredients#tag:li=-0.05 ingredients#fromHeadline:0=-0.05 ingredients#twins:4=-0.05
ingredients#labelled+fromHeadline:5=-0.05 ingredients#icon:own=-0.05 ingredients#holdsNamed:end=-0.05
ingredients#self:start=-0.05 ingredients#in:image=-0.05 ingredients#in:body=-0.05 ingredients#self:inside=-0.05
ingredients#source:state=-0.05 ingredients#key:state=-0.05 ingredients#key:whole:state=-0.05
ingredients#previous:other:loose=-0.05 ingredients#inNamedBox:inside=-0.05 ingredients#holdsNamed:name=-0.05
ingredients#inNamedBox:label=-0.05 year/twins:1=-0.05 year/rivals:1=-0.05 year/valueOn:none=-0.05 year#form:match=-0.05
year#rivals:1=-0.05 genre#inTitle0=-0.05 genre#region:own=-0.05 genre#inAddress=-0.05
genre#labelled+fromHeadline:5=-0.05 genre#form:list=-0.05 genre#holdsNamed:end=-0.05 genre#itemLength:3=-0.05
genre#inSummary=-0.05 genre#previous:size:2=-0.05 genre#labelled+fromHeadline:6=-0.05 genre#has:adventure=-0.05
genre#valueOn:all=-0.05 genre#slotSame:all=-0.05 genre#none=-0.05 passages/is:classed:tier:name=-0.05
passages/is:labelled=-0.05 passages/is:labelled:best0=-0.05 passages/previous:size:4=-0.05 passages/next:other=-0.05
passages/icon:own=-0.05 passages/named:label=-0.05 passages/itemLength:3=-0.05 passages/withDigit:1=-0.05
passages/named:start=-0.05 passages/withHeadline:8=-0.05 passages/colonAtEnd=-0.05 passages/in:relative=-0.05
passages/in:auto=-0.05 passages/previous:inside:even=-0.05 passages/previous:size:-3=-0.05
passages/labelled+within:li=-0.05 passages/labelled+within:ol=-0.05 passages/item:h3=-0.05 passages/in:summary=-0.05
passages/next:start:even=-0.05 passages/in:wprm=-0.05 passages/valueOn:all=-0.05 paragraphs#tier:own=-0.05
paragraphs#words:3=-0.05 paragraphs#linked:1=-0.05 paragraphs#linked:2=-0.05 paragraphs#in:article=-0.05
paragraphs#region:undefined=-0.05 paragraphs#inNamedBox:whole=-0.05 paragraphs#ofContent:3=-0.05
instructions#in:box=-0.05 instructions#in:text=-0.05 instructions#labelled+twins:1=-0.05 instructions#icon=-0.05
instructions#icon:inside=-0.05 instructions#in:wrap=-0.05 instructions#self:start=-0.05
instructions#labelled+twins:2=-0.05 instructions#previous:inside=-0.05 instructions#previous:tight=-0.05
instructions#overHeading=-0.05 instructions#labelled+next:all=-0.05 instructions#in:wprm=-0.05
cuisine#precedes:undefined=-0.05 publisher#likeTitle:1=-0.05 publisher#inAddress=-0.05 publisher#line:true:false=-0.05
publisher#inCard=-0.05 publisher#follows:undefined=-0.05 publisher#likeTitle:2=-0.05 publisher#under:false:4=-0.05
publisher#is:hinted:tier:label=-0.05 place/inTitle0:0=-0.05 place/words:2=-0.05 place/tag:li=-0.05
place/opensTitle0=-0.05 place/opensTitle1=-0.05 place/length:1=-0.05 place/within:p=-0.05 place/is:hinted=-0.05
place/fromHeadline:7=-0.05 place/withHeadline:8=-0.05 place/under:true:false=-0.05 place/form:butLast=-0.05
place/under:false:true=-0.05 place/shown:3=-0.05 place/previous:label=-0.05 place/valueOn:none=-0.05 inTitle0:0=-0.04
tag:b=-0.04 is:labelled=-0.04 in:column=-0.04 has:s=-0.04 has:it=-0.04 in:hero=-0.04 in:nowrap=-0.04 in:actions=-0.04
in:rounded=-0.04 in:meta:date=-0.04 in:alt=-0.04 has:app=-0.04 in:shortcode=-0.04 has:articles=-0.04 has:facebook=-0.04
labelled+form:list=-0.04 has:marketing=-0.04 in:terms=-0.04 has:view=-0.04 has:information=-0.04 has:details=-0.04
in:one=-0.04 in:order=-0.04 in:from=-0.04 in:images=-0.04 has:editor=-0.04 has:blue=-0.04 has:agency=-0.04 has:h=-0.04
in:job=-0.04 length:8=-0.04 has:print=-0.04 in:signup=-0.04 in:after=-0.04 in:disabled=-0.04 overLead:some=-0.04
in:basic=-0.04 in:widgettitle=-0.04 in:clear=-0.04 in:snippet=-0.04 in:square=-0.04 in:system=-0.04 has:q=-0.04
in:neutral=-0.04 in:kadence=-0.04 in:star=-0.04 toBuying:1=-0.04 is:classed:undefined=-0.04 labelled+length:10=-0.04
title/fromHeadline:-4=-0.04 title/in:inline=-0.04 title/in:container=-0.04 title/named:own=-0.04
title/labelled+likeTitle:0=-0.04 title/ofOther=-0.04 title/region:aside=-0.04 title/in:banner=-0.04
title/endsInLabel=-0.04 title/labelled+region:dialog=-0.04 title/in:richtext=-0.04 title/in:semibold=-0.04
title/labelled+fromHeadline:9=-0.04 title/in:slide=-0.04 title/in:story=-0.04 title/in:compact=-0.04
title#in:inline=-0.04 title#in:container=-0.04 title#self=-0.04 title#labelled+form:whole=-0.04 title#labels:1=-0.04
title#in:banner=-0.04 title#key:end:state=-0.04 title#previous:size:0=-0.04 title#inNamedBox:inside=-0.04
title#in:richtext=-0.04 title#in:semibold=-0.04 title#in:slide=-0.04 title#in:story=-0.04 title#in:compact=-0.04
name/in:main=-0.04 name/fromHeadline:-2=-0.04 name/previous:end:even=-0.04 name/labelled+shown:1=-0.04
name/in:block=-0.04 name/linked:nth:1=-0.04 name/linked:nth:2=-0.04 name/itemLength:2=-0.04 name/holdsNamed:end=-0.04
name/in:hero=-0.04 name/labelled+form:labelled=-0.04 name/in:open=-0.04 name/in:position=-0.04 name/tag:address=-0.04
name/has:editorial=-0.04 name/in:print=-0.04 name/endsInLabel=-0.04 name/precedes:/=-0.04 name/in:component=-0.04
name/labelled+after:1=-0.04 name/is:classed:tier:akin=-0.04 name/previous:start=-0.04 name/in:caption=-0.04
name/unseen:1=-0.04 name/has:facebook=-0.04 name/labelled+length:1=-0.04 name/in:cols=-0.04 name/in:summary=-0.04
name/labelled+tag:button=-0.04 name/has:hub=-0.04 name/has:jump=-0.04 name/in:reference=-0.04 name/state:depth:0=-0.04
name/labelled+fromHeadline:-2=-0.04 name/has:gear=-0.04 name/has:der=-0.04 author#in:page=-0.04
author#region:promotion=-0.04 author#previous:other:even=-0.04 author#previous:size:4=-0.04
author#follows:undefined=-0.04 author#after:0=-0.04 author#in:right=-0.04 author#before:1=-0.04 author#in:color=-0.04
author#in:padding=-0.04 author#in:none=-0.04 author#has:and=-0.04 author#has:editorial=-0.04 author#key:end:state=-0.04
author#tag:em=-0.04 author#state:depth:2=-0.04 author#has:de=-0.04 author#in:component=-0.04 author#under:true:3=-0.04
author#has:facebook=-0.04 author#next:start=-0.04 author#in:margin=-0.04 author#in:space=-0.04 author#in:between=-0.04
author#in:tag=-0.04 author#in:and=-0.04 author#has:hub=-0.04 author#has:gear=-0.04 author#has:der=-0.04
date/inTitle1:0=-0.04 date/in:default=-0.04 date/line:true:false=-0.04 date/texts:2=-0.04 date/tag:b=-0.04
date/labelled+words:2=-0.04 date/labelled+twins:0=-0.04 date/inTitle1:1=-0.04 date/precedes:,=-0.04 date/in:full=-0.04
date/opensWithLabel=-0.04 date/region:undefined=-0.04 date/in:caption=-0.04 date/labelled+region:undefined=-0.04
date/in:spacing=-0.04 date/labelled+tag:td=-0.04 date#lines:false=-0.04 date#opensTitle1=-0.04 date#in:default=-0.04
date#previous:size:4=-0.04 date#ofOther=-0.04 date#holdsNamed=-0.04 date#inNamedPart=-0.04 date#in:footer=-0.04
date#in:col=-0.04 date#after:1=-0.04 date#fromHeadline:8=-0.04 date#in:caption=-0.04 date#within:h1=-0.04
date#in:spacing=-0.04 date#valueOn:all=-0.04 term/in:item=-0.04 term/in:children=-0.04 term/in:name=-0.04
term/in:icon=-0.04 term/form:part=-0.04 term/in:meta:og=-0.04 term/covers:1=-0.04 term/has:careers=-0.04
term/inNamedPart:end=-0.04 term/in:footer=-0.04 term/before:2=-0.04 term/has:and=-0.04 term/in:standard=-0.04
term/under:false:3=-0.04 term/in:meta:type=-0.04 term/in:state:type=-0.04 term/icon:whole=-0.04 term/in:child=-0.04
term/in:user=-0.04 term/icon:akin=-0.04 term/has:t=-0.04 term/under:true:2=-0.04 term/in:scroll=-0.04
term/inNamedPart:akin=-0.04 phrase/is:classed:best0=-0.04 phrase/line:false:true=-0.04 phrase/linked:depth:1=-0.04
phrase/linked:depth:2=-0.04 phrase/linked:nth:2=-0.04 phrase/has:s=-0.04 phrase/before:3=-0.04 phrase/follows:-=-0.04
phrase/has:it=-0.04 phrase/inNamed:start=-0.04 phrase/previous:unknown=-0.04 phrase/in:article=-0.04
phrase/in:theme=-0.04 phrase/in:color=-0.04 phrase/has:a=-0.04 phrase/in:cursor=-0.04 phrase/in:pointer=-0.04
phrase/under:false:true=-0.04 phrase/precedes:(=-0.04 phrase/in:alt=-0.04 phrase/labelled+next:whole:tight=-0.04
phrase/previous:whole:even=-0.04 phrase/in:light=-0.04 phrase/has:information=-0.04
phrase/labelled+fromHeadline:9=-0.04 phrase/in:300=-0.04 count/in:info=-0.04 count/echo:later=-0.04
count/previous:size:1=-0.04 count/in:items=-0.04 count/previous:unknown=-0.04 count/previousFilled=-0.04
count/overLead:other=-0.04 count/overLead:other:tight=-0.04 count/previousFilled:name=-0.04
count/labelled+within:p=-0.04 count/withHeadline:4=-0.04 count/within:h1=-0.04 measure/fromHeadline:2=-0.04
measure/labelled+fromHeadline:5=-0.04 measure/words:3=-0.04 measure/icon=-0.04 measure/previous:word=-0.04
measure/previous:label=-0.04 team#length:1=-0.04 team#fromHeadline:2=-0.04 team#firstTwin=-0.04 team#next:other=-0.04
team#tag:h1=-0.04 updated#in:header=-0.04 updated#tag:time=-0.04 updated#firstTwin=-0.04 updated#attribute:nth:0=-0.04
updated#in:content=-0.04 updated#echo:attribute=-0.04 image/in:default=-0.04 image/in:top=-0.04 image/in:banner=-0.04
image/inNamedBox:own=-0.04 image#in:default=-0.04 image#inNamed:inside=-0.04 image#inNamedBox:name=-0.04
image#in:top=-0.04 image#in:banner=-0.04 image#key:inside=-0.04 image#key:inside:meta=-0.04 category#in:children=-0.04
category#tag:b=-0.04 category#isSite=-0.04 category#named:inside=-0.04 category#fromHeadline:-5=-0.04
category#has:careers=-0.04 category#in:button=-0.04 category#in:col=-0.04 category#in:hero=-0.04
category#in:active=-0.04 category#in:child=-0.04 producer#slotOn:all=-0.04 producer#slotSame:none=-0.04
performer#words:1=-0.04 status#inTitle0=-0.04 warranty#words:1=-0.04 brand#named=-0.04 brand#withHeadline:1=-0.04
brand#self:end=-0.04 brand#labelled+length:2=-0.04 brand#seen:3=-0.04 brand#none=-0.04 volume#is:plain=-0.04
volume#is:plain:undefined=-0.04 volume#is:plain:best3=-0.04 barcode/line:true:true=-0.04 barcode/is:plain=-0.04
barcode/is:plain:undefined=-0.04 barcode/order:0=-0.04 isbn#valueOn:none=-0.04 code/in:text=-0.04
code/previous:other=-0.04 code/labelled+form:whole=-0.04 code/labelled+bare=-0.04 reference#is:plain=-0.04
reference#is:plain:undefined=-0.04 postal_code#length:1=-0.04 version#digits:3=-0.04 age#seen:0=-0.04 age#texts:0=-0.04
age#lines:false=-0.04 age#is:plain=-0.04 age#is:plain:undefined=-0.04 age#is:plain:best3=-0.04 mpn#seen:0=-0.04
mpn#texts:0=-0.04 mpn#lines:false=-0.04 mpn#is:plain=-0.04 mpn#is:plain:undefined=-0.04 mpn#is:plain:best3=-0.04
color#line:true:true=-0.04 network#length:3=-0.04 network#words:2=-0.04 network#isSite=-0.04 network#form:site=-0.04
network#source:site=-0.04 money/fromHeadline:-1=-0.04 money/tier:own=-0.04 money/is:hinted:best0=-0.04
money/previous:other:even=-0.04 money/labelled+withHeadline:5=-0.04 money/previous:name=-0.04
money/labelled+region:own=-0.04 money/texts:1=-0.04 money/under:false:1=-0.04 money/under:false:2=-0.04
money/under:true:true=-0.04 money/zero=-0.04 items/in:header=-0.04 items/digits:2=-0.04 items/fromHeadline:5=-0.04
items/labelled+shown:1=-0.04 items/region:navigation=-0.04 items/itemLength:0=-0.04 items/holdsNamed:start=-0.04
items/previous:size:3=-0.04 items/next:whole=-0.04 items/labelled+line:false:true=-0.04 items/shown:3=-0.04
items/next:other:even=-0.04 items/region:main=-0.04 items/unseen:1=-0.04 items/previous:size:-2=-0.04
features#texts:0=-0.04 features#lines:false=-0.04 features#line:true:true=-0.04 features#in:container=-0.04
features#length:4=-0.04 material#colon=-0.04 size#words:1=-0.04 condition#seen:0=-0.04 condition#is:plain=-0.04
condition#is:plain:undefined=-0.04 license#form:whole=-0.04 license#digits:0=-0.04 license#seen:0=-0.04
license#texts:0=-0.04 license#lines:false=-0.04 license#element=-0.04 license#is:plain=-0.04
license#is:plain:undefined=-0.04 license#is:plain:best3=-0.04 cast#form:whole=-0.04 cast#texts:0=-0.04
cast#lines:false=-0.04 cast#line:true:true=-0.04 cast#element=-0.04 journal#apart=-0.04 journal#opensTitle0=-0.04
artist#capitals=-0.04 artist#twins:0=-0.04 floor#slotOn:none=-0.04 experience#likeTitle:0=-0.04 rooms#twins:0=-0.04
rooms#is:plain:best3=-0.04 shipping#inTitle0=-0.04 shipping#digits:1=-0.04 shipping#length:4=-0.04
shipping#words:3=-0.04 shipping#after:0=-0.04 parking#element=-0.04 parking#is:plain=-0.04
parking#is:plain:undefined=-0.04 parking#is:plain:best3=-0.04 transmission#line:true:true=-0.04 series#twins:0=-0.04
tags#likeTitle:0=-0.04 tags#labelled+twins:0=-0.04 tags#key:label=-0.04 tags#is:classed:tier:label=-0.04
review_count#previous:other=-0.04 review_count#fromHeadline:3=-0.04 review_count#tier:label=-0.04
employment_type#echo:later=-0.04 issue#seen:0=-0.04 issue#texts:0=-0.04 issue#lines:false=-0.04
price_range#opensTitle0=-0.04 director#words:1=-0.04 director#tag:a=-0.04 director#is:plain:best3=-0.04
illustrator#in:title=-0.04 illustrator#withHeadline:8=-0.04 format#within:p=-0.04 bedrooms#is:plain=-0.04
bedrooms#is:plain:undefined=-0.04 bedrooms#region:own=-0.04 bedrooms#twins:0=-0.04 time/words:1=-0.04
time/is:hinted=-0.04 time/order:1=-0.04 prose/named:label=-0.04 prose/inNamedBox:end=-0.04 prose/in:content=-0.04
prose/labelled+withHeadline:7=-0.04 prose/previous:control=-0.04 prose/under:true:2=-0.04 prose/valueOn:some=-0.04
description#asHeadline=-0.04 description#key:whole:meta=-0.04 description#holdsNamed:end=-0.04
description#in:content=-0.04 description#before:2=-0.04 description#before:1=-0.04 description#under:false:3=-0.04
description#previous:whole=-0.04 description#previous:whole:tight=-0.04 description#under:false:2=-0.04
description#previous:start=-0.04 description#labelled+lines:true=-0.04 description#holdsNamed:name=-0.04
venue#isSite=-0.04 country#next:other=-0.04 organizer#inSummary=-0.04 servings#twins:0=-0.04
engine#fromHeadline:1=-0.04 price#in:product=-0.04 price#besideFormer=-0.04 availability#likeTitle:0=-0.04
sku#apart=-0.04 sku#previous:all=-0.04 sku#after:0=-0.04 sku#precedes:undefined=-0.04 sku#key:end=-0.04
sku#is:hinted:tier:own=-0.04 sku#seen:3=-0.04 sku#labelled+before:1=-0.04 sku#slotSame:none=-0.04 number/tag:a=-0.04
number/linked:nth:0=-0.04 number/rivals:3=-0.04 number/withHeadline:8=-0.04 number/labelled+order:1=-0.04
number/under:false:false=-0.04 number/withHeadline:9=-0.04 number/slotOn:some=-0.04 rating#named=-0.04
rating#is:classed:tier:name=-0.04 ingredients#asHeadline=-0.04 ingredients#labelled+texts:0=-0.04
ingredients#labels:1=-0.04 ingredients#is:labelled:tier:own=-0.04 ingredients#withHeadline:7=-0.04
ingredients#labelled+fromHeadline:6=-0.04 total_time#fits:times0=-0.04 genre#named:end=-0.04 genre#inCard=-0.04
genre#holdsNamed=-0.04 genre#seen:3=-0.04 genre#labelled+twins:3=-0.04 genre#named:akin=-0.04
genre#holdsNamed:akin=-0.04 passages/length:2=-0.04 passages/self=-0.04 passages/in:small=-0.04
passages/inNamedBox:inside=-0.04 passages/labelled+texts:2=-0.04 passages/previous:end:tight=-0.04
passages/in:gray=-0.04 passages/in:free=-0.04 passages/in:directions=-0.04 paragraphs#seen:0=-0.04
paragraphs#colon=-0.04 paragraphs#texts:2=-0.04 paragraphs#line:false:true=-0.04 paragraphs#is:hinted=-0.04
paragraphs#repeated:0=-0.04 paragraphs#in:row=-0.04 instructions#in:type=-0.04 instructions#previous:other=-0.04
instructions#previous:marked=-0.04 instructions#in:grow=-0.04 instructions#in:wrapper=-0.04
instructions#region:comments=-0.04 instructions#in:small=-0.04 instructions#labelled+texts:2=-0.04
instructions#in:free=-0.04 instructions#in:directions=-0.04 cuisine#seen:0=-0.04 publisher#firstTwin=-0.04
publisher#within:a=-0.04 publisher#slotSame:all=-0.04 place/inTitle1:0=-0.04 place/region:navigation=-0.04
place/after:4=-0.04 place/fromHeadline:4=-0.04 place/follows::=-0.04 place/under:true:0=-0.04 place/sign=-0.04
place/valueOn:all=-0.04 location#inAddress=-0.04 location#line:false:true=-0.04 location#slotSame:none=-0.04
sure!voted=0 sure!unnamed=0.03 in:info=0.04 in:repeater=0.04 has:at=0.04 in:font=0.04 has:based=0.04 precedes:at=0.04
precedes:(=0.04 in:product=0.04 has:cloud=0.04 has:read=0.04 in:quick=0.04 in:blocks=0.04 in:collection=0.04
in:red=0.04 has:lauren=0.04 has:breakfast=0.04 in:root=0.04 has:choice=0.04 has:updates=0.04 in:subhead=0.04
in:inset=0.04 has:bell=0.04 in:5xl=0.04 has:chef=0.04 title/inTitle0=0.04 title/in:item=0.04 title/line:true:true=0.04
title/within:li=0.04 title/in:page=0.04 title/fromHeadline:-5=0.04 title/in:sticky=0.04 title/has:coffee=0.04
title/in:justify=0.04 title/has:on=0.04 title/in:family=0.04 title/has:wedding=0.04 title/has:tools=0.04
title/has:like=0.04 title#in:item=0.04 title#in:page=0.04 title#words:5=0.04 title#previous:size:4=0.04
title#in:sticky=0.04 title#has:coffee=0.04 title#in:justify=0.04 title#within:h2=0.04 title#has:on=0.04
title#in:family=0.04 title#has:wedding=0.04 title#has:tools=0.04 title#has:like=0.04 name/inTitle0:2=0.04
name/labelled+length:2=0.04 name/named:label=0.04 name/fromHeadline:-5=0.04 name/fromHeadline:-3=0.04
name/withHeadline:2=0.04 name/in:pull=0.04 name/in:dropdown=0.04 name/in:action=0.04 name/next:inside=0.04
name/previous:whole=0.04 name/region:comments=0.04 name/is:labelled:tier:label=0.04 name/has:scott=0.04 name/has:c=0.04
name/in:expand=0.04 name/has:laura=0.04 name/has:amanda=0.04 author#is:plain=0.04 author#is:plain:undefined=0.04
author#in:columns=0.04 author#named:label=0.04 author#in:top=0.04 author#withHeadline:2=0.04 author#form:labelled=0.04
author#in:underline=0.04 author#next:inside=0.04 author#in:blue=0.04 author#in:txt=0.04 author#has:john=0.04
author#in:expand=0.04 author#has:laura=0.04 author#has:amanda=0.04 date/in:list=0.04 date/is:hinted:best0=0.04
date/previous:end=0.04 date/previous:even=0.04 date/after:3=0.04 date/is:plain:best3=0.04 date/in:details=0.04
date/previous:whole=0.04 date#in:list=0.04 date#in:large=0.04 date#previous:unknown=0.04 date#rivals:2=0.04
date#in:details=0.04 date#previous:whole=0.04 term/in:element=0.04 term/fromHeadline:6=0.04 term/lower=0.04
term/sentences:0=0.04 term/in:items=0.04 term/is:plain:best2=0.04 term/precedes:for=0.04 term/labelled+texts:2=0.04
term/in:blog=0.04 term/has:music=0.04 platform#slotOn:all=0.04 phrase/in:post=0.04 phrase/previous:other:tight=0.04
phrase/in:subtitle=0.04 phrase/has:book=0.04 phrase/in:policy=0.04 phrase/in:screen=0.04 phrase/region:undefined=0.04
phrase/in:reader=0.04 phrase/labelled+within:li=0.04 phrase/in:search=0.04 phrase/has:see=0.04 phrase/in:template=0.04
phrase/labelled+fromHeadline:6=0.04 phrase/in:gallery=0.04 count/labelled+words:1=0.04 count/rivals:1=0.04
count/labelled+digits:3=0.04 measure/after:3=0.04 measure/follows:undefined=0.04 measure/rivals:2=0.04
measure/fromHeadline:9=0.04 updated#element=0.04 updated#twins:3=0.04 updated#fits:3=0.04 updated#earliest=0.04
image/region:own=0.04 image#region:promotion=0.04 image#shown:2=0.04 image#region:dialog=0.04
category#previous:marked=0.04 category#in:font=0.04 category#labelled+tag:a=0.04 category#previous:size:3=0.04
width#length:1=0.04 width#digits:3=0.04 phone/previous=0.04 phone/previous:all=0.04 phone/order:1=0.04
phone/previous:tight=0.04 phone/previous:size:0=0.04 phone#tier:own=0.04 phone#line:false:true=0.04 phone#fits:3=0.04
phone#rivals:1=0.04 brand#lines:false=0.04 brand#term=0.04 reference#twins:2=0.04 mpn#none=0.04 language#lower=0.04
money/fromHeadline:-4=0.04 money/element=0.04 money/named:own=0.04 money/fromHeadline:2=0.04 money/fromHeadline:-5=0.04
money/labelled+fromHeadline:4=0.04 items/inTitle0=0.04 items/is:classed:tier:name=0.04 items/key:whole=0.04
items/inNamed:inside=0.04 items/in:col=0.04 items/inNamedBox:start=0.04 features#items:2=0.04 condition#none=0.04
license#none=0.04 duration#after:2=0.04 prep_time#labelled+firstTwin=0.04 tags#named=0.04 tags#inNamed=0.04
tags#opensWithLink=0.04 tags#labelled+line:false:true=0.04 review_count#twins:3=0.04 cook_time#holdsNamed=0.04
cook_time#holdsNamed:end=0.04 cook_time#named:word=0.04 cook_time#labelled+line:false:true=0.04
episodes#fromHeadline:3=0.04 illustrator#texts:0=0.04 illustrator#element=0.04 area#none=0.04 time/tag:time=0.04
time/slotOn:some=0.04 prose/inNamedBox=0.04 prose/withHeadline:8=0.04 prose/in:body=0.04 prose/in:entry=0.04
prose/labelled+tag:p=0.04 prose/previous:label=0.04 description#inTitle0=0.04 description#in:body=0.04
description#in:entry=0.04 country#withHeadline:6=0.04 country#words:2=0.04 organizer#in:content=0.04
engine#digits:2=0.04 price#withHeadline:6=0.04 price#named:label=0.04 price#fromHeadline:-5=0.04
price#labelled+fromHeadline:4=0.04 price#slotOn:all=0.04 stock/form:whole=0.04 availability#texts:0=0.04
availability#shown:1=0.04 sku#digits:1=0.04 number/shown:3=0.04 number/labelled+order:0=0.04 ingredients#apart=0.04
ingredients#is:plain=0.04 ingredients#key:name=0.04 ingredients#item:em=0.04 total_time#named=0.04 total_time#term=0.04
total_time#labelled+likeTitle:0=0.04 total_time#is:labelled:tier:own=0.04 total_time#labelled+next:other=0.04
genre#echo:meta=0.04 genre#labels:1=0.04 genre#labelled+region:own=0.04 genre#itemLength:0=0.04
genre#labelled+firstTwin=0.04 passages/holdsNamed=0.04 passages/in:justify=0.04 passages/previous:whole=0.04
passages/labelled+texts:1=0.04 passages/labelled+shown:2=0.04 passages/labelled+form:list=0.04 passages/in:new=0.04
passages/in:method=0.04 paragraphs#fromHeadline:-4=0.04 paragraphs#likeTitle:2=0.04 paragraphs#texts:3=0.04
paragraphs#in:inner=0.04 paragraphs#withHeadline:4=0.04 paragraphs#ofContent:4=0.04 instructions#in:flex=0.04
instructions#items:3=0.04 instructions#seen:2=0.04 instructions#previous:own=0.04 instructions#previous:whole=0.04
instructions#labelled+shown:2=0.04 instructions#region:main=0.04 instructions#in:method=0.04 cuisine#divided=0.04
publisher#twins:2=0.04 publisher#next:other:even=0.04 place/tag:a=0.04 place/inTitle1:1=0.04 location#asHeadline=0.04
location#fromHeadline:0=0.04 location#fromHeadline:1=0.04 location#is:hinted:tier:akin=0.04 is:classed:best0=0.05
in:widget=0.05 afterNumber=0.05 key:end:meta=0.05 has:faq=0.05 in:floating=0.05 in:breadcrumb=0.05 lead:other=0.05
icon:start=0.05 link:word=0.05 has:press=0.05 in:body=0.05 in:regular=0.05 has:weight=0.05 has:cookie=0.05 item:ol=0.05
holdsNamed:whole=0.05 in:panel=0.05 labelled+line:true:false=0.05 has:community=0.05 in:linked:founding=0.05
has:portfolio=0.05 in:prev=0.05 has:index=0.05 has:ask=0.05 has:do=0.05 in:accordion=0.05 in:hentry=0.05 in:cols=0.05
in:black=0.05 in:recent=0.05 in:attribute:id=0.05 in:undefined=0.05 in:500=0.05 in:copy=0.05 has:tech=0.05
in:index=0.05 has:r=0.05 in:bylines=0.05 in:grey=0.05 in:out=0.05 has:shipping=0.05 has:green=0.05 in:truncate=0.05
has:like=0.05 in:datetime=0.05 has:english=0.05 has:short=0.05 in:strong=0.05 in:down=0.05 in:expand=0.05
in:schema=0.05 has:game=0.05 title/labelled+length:3=0.05 title/form:firstPart=0.05 title/icon:name=0.05
title/in:grid=0.05 title/in:right=0.05 title/in:relative=0.05 title/length:7=0.05 title/has:for=0.05
title/previous:whole=0.05 title/labelled+digits:1=0.05 title/under:false:2=0.05 title/has:services=0.05
title/has:language=0.05 title/previous:other:loose=0.05 title/within:h2=0.05 title/inNamedPart:own=0.05
title/in:head=0.05 title/has:planning=0.05 title/has:college=0.05 title/in:cols=0.05 title/has:application=0.05
title/has:white=0.05 title/in:hed=0.05 title/in:create=0.05 title/has:beef=0.05 title#trail:other=0.05
title#fromHeadline:-5=0.05 title#in:grid=0.05 title#in:right=0.05 title#in:relative=0.05 title#has:for=0.05
title#has:services=0.05 title#has:language=0.05 title#in:head=0.05 title#has:planning=0.05 title#has:college=0.05
title#in:cols=0.05 title#has:application=0.05 title#within:td=0.05 title#has:white=0.05
title#labelled+region:undefined=0.05 title#in:hed=0.05 title#in:create=0.05 title#has:beef=0.05 name/in:repeater=0.05
name/next:even=0.05 name/hasSite=0.05 name/texts:4=0.05 name/source:attribute=0.05 name/attribute:depth:0=0.05
name/key:attribute=0.05 name/in:medium=0.05 name/in:sticky=0.05 name/in:sidebar=0.05 name/has:e=0.05
name/has:games=0.05 name/under:false:4=0.05 name/in:brand=0.05 name/in:textwidget=0.05 name/has:york=0.05
name/in:vertical=0.05 name/has:model=0.05 name/in:event=0.05 name/in:dyn=0.05 name/in:400=0.05
name/labelled+next:some=0.05 name/labelled+next:size:4=0.05 name/in:callout=0.05 name/in:video=0.05
name/is:hinted:tier:akin=0.05 name/has:jack=0.05 name/has:mix=0.05 name/has:le=0.05 name/in:separate=0.05
author#in:repeater=0.05 author#withHeadline:1=0.05 author#next:even=0.05 author#is:hinted:best0=0.05
author#labelled+texts:0=0.05 author#source:meta=0.05 author#meta:depth:0=0.05 author#meta:nth:0=0.05
author#key:meta=0.05 author#holdsNamed=0.05 author#fromHeadline:-5=0.05 author#is:hinted:best1=0.05
author#inNamedBox=0.05 author#in:primary=0.05 author#in:article=0.05 author#in:pull=0.05 author#in:sidebar=0.05
author#in:dark=0.05 author#has:e=0.05 author#next:own=0.05 author#in:links=0.05 author#labelled+next:all=0.05
author#labels:2=0.05 author#previous:control=0.05 author#in:textwidget=0.05 author#has:york=0.05
author#in:vertical=0.05 author#holdsNamed:name=0.05 author#has:model=0.05 author#in:dyn=0.05 author#has:scott=0.05
author#labelled+next:size:4=0.05 author#has:c=0.05 author#in:separate=0.05 author#valueOn:none=0.05 date/in:icon=0.05
date/previous:other:even=0.05 date/previous:all=0.05 date/in:layout=0.05 date/in:column=0.05 date/in:columns=0.05
date/key:whole:linked=0.05 date/in:hero=0.05 date/seen:3=0.05 date/before:1=0.05 date/in:global=0.05
date/previous:size:2=0.05 date/next:other:even=0.05 date/in:small=0.05 date/in:pub=0.05 date/follows:.=0.05
date#in:icon=0.05 date#colon=0.05 date#is:hinted:best0=0.05 date#previous:all=0.05 date#in:column=0.05
date#in:columns=0.05 date#labelled+tag:a=0.05 date#in:global=0.05 date#alsoShown:2=0.05 date#echo:state=0.05
date#labelled+bare=0.05 date#in:blog=0.05 date#follows:.=0.05 date#is:labelled:tier:label=0.05 date#slotOn:all=0.05
term/inTitle0:0=0.05 term/labelled+withHeadline:5=0.05 term/previous:name=0.05 term/labelled+region:own=0.05
term/form:opening=0.05 term/in:center=0.05 term/withHeadline:3=0.05 term/has:press=0.05 term/in:relative=0.05
term/in:position=0.05 term/in:product=0.05 term/in:component=0.05 term/in:horizontal=0.05 term/in:overlay=0.05
term/has:design=0.05 term/has:analytics=0.05 term/in:linked:section=0.05 term/inNamedBox:whole=0.05
term/under:true:4=0.05 term/labelled+next:whole:loose=0.05 term/has:game=0.05 phrase/capitals=0.05 phrase/digits:1=0.05
phrase/has:address=0.05 phrase/labelled+tag:h4=0.05 phrase/in:toggle=0.05 phrase/in:section=0.05 phrase/in:width=0.05
phrase/labelled+likeTitle:1=0.05 phrase/labelled+tag:a=0.05 phrase/has:best=0.05 phrase/labelled+firstTwin=0.05
phrase/labelled+words:3=0.05 phrase/has:up=0.05 phrase/has:mail=0.05 phrase/labelled+twins:3=0.05 phrase/in:tag=0.05
phrase/labelled+tag:button=0.05 phrase/in:all=0.05 phrase/labelled+next:marked=0.05 phrase/has:like=0.05
phrase/has:stories=0.05 phrase/labelled+tag:h1=0.05 phrase/labelled+tag:dd=0.05 count/twins:2=0.05 count/in:flex=0.05
count/icon:end=0.05 count/inNamedBox=0.05 count/withHeadline:7=0.05 count/labelled+shown:2=0.05 count/labels:2=0.05
count/labelled+twins:4=0.05 count/labelled+next:other=0.05 count/labelled+next:other:loose=0.05 count/trail:own=0.05
count/labelled+next:some=0.05 measure/twins:0=0.05 measure/named:end=0.05 measure/previous:all=0.05
measure/linked:nth:0=0.05 measure/holdsNamed:end=0.05 measure/withHeadline:7=0.05 measure/under:true:false=0.05
measure/named:word=0.05 measure/previous:start=0.05 measure/previous:start:tight=0.05
measure/labelled+withHeadline:9=0.05 measure/labelled+order:2=0.05 height#linked:depth:0=0.05 team#region:own=0.05
team#length:3=0.05 team#inTitle0:2=0.05 team#likeTitle:2=0.05 updated#shown:1=0.05 updated#source:linked=0.05
updated#linked:nth:0=0.05 updated#key:whole=0.05 updated#key:linked=0.05 updated#key:whole:linked=0.05
updated#order:1=0.05 updated#order:3=0.05 updated#after:1=0.05 image/colon=0.05 image/form:declared=0.05 image/key=0.05
image/lower=0.05 image/is:classed:best3=0.05 image/in:blog=0.05 image/withHeadline:4=0.05 image#echo:meta=0.05
image#region:related=0.05 image#in:blog=0.05 image#withHeadline:4=0.05 length#none=0.05 category#in:flex=0.05
category#shown:1=0.05 category#in:heading=0.05 category#named:own=0.05 category#within:p=0.05 category#in:items=0.05
category#after:2=0.05 category#link=0.05 category#labelled+comma=0.05 category#has:design=0.05
category#withHeadline:4=0.05 category#in:linked:section=0.05 category#inNamedBox:label=0.05 category#under:true:4=0.05
performer#withHeadline:1=0.05 performer#precedes:undefined=0.05 performer#follows::=0.05 phone/twins:0=0.05
phone/tier:own=0.05 phone/line:false:true=0.05 phone/labelled+texts:0=0.05 phone/labelled+lines:false=0.05
phone/is:labelled=0.05 phone/is:labelled:best0=0.05 phone/region:footer=0.05 phone/fits:3=0.05 phone/rivals:1=0.05
brand#element=0.05 brand#labelled+twins:0=0.05 brand#is:labelled:tier:own=0.05 brand#form:declared=0.05 brand#key=0.05
brand#inTitle0:1=0.05 brand#items:1=0.05 brand#repeated:0=0.05 brand#withHeadline:3=0.05 brand#withHeadline:8=0.05
brand#previous:whole:tight=0.05 brand#under:false:1=0.05 barcode/labelled+form:whole=0.05 barcode/labelled+texts:0=0.05
barcode/labelled+lines:false=0.05 barcode/previous=0.05 barcode/is:labelled=0.05 barcode/is:labelled:best0=0.05
barcode/labelled+region:own=0.05 barcode/previous:whole=0.05 barcode/labelled+fromHeadline:6=0.05
isbn#labelled+length:2=0.05 code/form:whole=0.05 code/in:item=0.05 code/is:classed:best0=0.05
code/labelled+element=0.05 code/fromHeadline:8=0.05 code/overLead:other=0.05 code/labelled+withHeadline:6=0.05
code/valueOn:none=0.05 reference#form:whole=0.05 reference#texts:0=0.05 reference#lines:false=0.05
reference#element=0.05 reference#digits:3=0.05 certificate#sentence=0.05 certificate#none=0.05 age#none=0.05
money/line:true:true=0.05 money/previous:other=0.05 money/line:false:true=0.05 money/previous:size:1=0.05
money/fromHeadline:4=0.05 money/inNamed:whole=0.05 money/next:label=0.05 money/in:linked:price=0.05
money/in:meta:price=0.05 items/inTitle0:0=0.05 items/likeTitle:1=0.05 items/in:block=0.05 items/in:items=0.05
items/in:row=0.05 items/labelled+fromHeadline:3=0.05 items/item:em=0.05 items/labelled+words:4=0.05
items/labelled+texts:2=0.05 features#inTitle0=0.05 features#inTitle1=0.05 features#fromHeadline:1=0.05
material#inTitle0=0.05 material#inTitle1=0.05 pages#tier:own=0.05 pages#labelled+form:whole=0.05 cast#itemLength:1=0.05
journal#none=0.05 rooms#none=0.05 duration#seen:0=0.05 duration#digits:2=0.05 duration#fits:3=0.05 tags#named:end=0.05
tags#tier:own=0.05 tags#labelled+line:true:true=0.05 review_count#fromHeadline:1=0.05 review_count#afterNumber=0.05
review_count#rivals:2=0.05 review_count#labelled+length:0=0.05 cook_time#term=0.05 cook_time#self:other=0.05
episodes#seen:0=0.05 episodes#fromHeadline:5=0.05 episodes#rivals:2=0.05 format#length:3=0.05 format#is:hinted=0.05
bedrooms#trail=0.05 bedrooms#slotSame:some=0.05 area#tier:own=0.05 time/fits:3=0.05 speed#term=0.05 prose/inTitle0=0.05
prose/in:header=0.05 prose/is:plain:undefined=0.05 prose/in:columns=0.05 prose/in:full=0.05 prose/labelled+texts:1=0.05
prose/previous:other:loose=0.05 prose/in:summary=0.05 description#in:header=0.05 description#lines:false=0.05
description#opensTitle0=0.05 description#in:columns=0.05 description#in:full=0.05 description#withHeadline:8=0.05
description#under:false:0=0.05 description#in:summary=0.05 description#slotOn:all=0.05 country#length:3=0.05
organizer#withHeadline:2=0.05 price#fromHeadline:-4=0.05 price#in:text=0.05 price#digits:2=0.05
price#previous:other=0.05 price#is:hinted=0.05 price#named:inside=0.05 price#withHeadline:3=0.05 price#next:some=0.05
price#next:own=0.05 price#in:linked:price=0.05 price#in:meta:price=0.05 stock/shown:1=0.05 sku#form:whole=0.05
sku#texts:0=0.05 sku#lines:false=0.05 sku#digits:2=0.05 sku#line:false:true=0.05 sku#fits:2=0.05 sku#order:1=0.05
sku#labelled+next:other:loose=0.05 sku#slotOn:none=0.05 number/order:3=0.05 rating#source:attribute=0.05
rating#attribute:depth:0=0.05 rating#key:attribute=0.05 ingredients#is:classed:tier:name=0.05 ingredients#sentence=0.05
ingredients#next:end=0.05 ingredients#next:size:1=0.05 ingredients#in:items=0.05 ingredients#linked:0=0.05
ingredients#under:true:false=0.05 ingredients#labelled+texts:1=0.05 ingredients#labelled+words:4=0.05
ingredients#labelled+texts:2=0.05 ingredients#holdsNamed:inside=0.05 ingredients#labelled+next:other=0.05
ingredients#labelled+next:other:loose=0.05 year/withHeadline:7=0.05 genre#labelled+capitals=0.05
passages/fromHeadline:-4=0.05 passages/in:link=0.05 passages/in:flex=0.05 passages/in:info=0.05 passages/words:4=0.05
passages/in:page=0.05 passages/labelled+withHeadline:5=0.05 passages/is:plain:best1=0.05 passages/inNamedPart:name=0.05
passages/self:whole=0.05 passages/seen:2=0.05 passages/in:white=0.05 passages/labelled+region:aside=0.05
passages/in:hidden=0.05 passages/covers:2=0.05 passages/holdsNamed:whole=0.05 passages/icon:whole=0.05
passages/labelled+fromHeadline:4=0.05 passages/in:desktop=0.05 passages/labelled+twins:4=0.05
passages/itemLength:6=0.05 paragraphs#is:plain:undefined=0.05 paragraphs#in:body=0.05 paragraphs#item:strong=0.05
paragraphs#itemLength:5=0.05 instructions#in:info=0.05 instructions#digits:1=0.05
instructions#labelled+withHeadline:5=0.05 instructions#fromHeadline:4=0.05 instructions#items:2=0.05
instructions#in:body=0.05 instructions#in:hidden=0.05 instructions#labelled+fromHeadline:4=0.05
instructions#labelled+form:list=0.05 instructions#covers:3=0.05 instructions#labelled+twins:4=0.05
instructions#is:labelled:tier:label=0.05 instructions#ofContent:4=0.05 publisher#withHeadline:1=0.05
publisher#is:labelled=0.05 publisher#is:labelled:best0=0.05 publisher#labelled+region:own=0.05
place/line:true:true=0.05 place/texts:2=0.05 place/in:content=0.05 place/self:inside=0.05 place/labelled+length:4=0.05
location#is:classed=0.05 location#tier:akin=0.05 in:custom=0.06 fromHeadline:-1=0.06 in:size=0.06
labelled+likeTitle:0=0.06 has:started=0.06 in:image=0.06 in:700=0.06 inNamedBox:word=0.06 in:meta:image=0.06
in:auto=0.06 in:standard=0.06 in:settings=0.06 in:audio=0.06 has:design=0.06 in:first=0.06 has:complete=0.06 has:i=0.06
labelled+next:end=0.06 trail:own=0.06 has:music=0.06 precedes:0=0.06 in:constrained=0.06 in:4xl=0.06 has:culture=0.06
in:subheading=0.06 in:book=0.06 has:hot=0.06 has:air=0.06 has:contributor=0.06 in:result=0.06 has:modern=0.06
labelled+within:label=0.06 has:peter=0.06 in:linked:sku=0.06 has:vanilla=0.06 has:homemade=0.06 title/inTitle1=0.06
title/inTitle1:0=0.06 title/apart=0.06 title/tag:h2=0.06 title/labelled+fromHeadline:5=0.06 title/previous:marked=0.06
title/words:3=0.06 title/fromHeadline:6=0.06 title/follows:|=0.06 title/tier:label=0.06 title/in:meta:twitter=0.06
title/in:secondary=0.06 title/in:audio=0.06 title/has:website=0.06 title/has:design=0.06 title/has:easy=0.06
title/has:industry=0.06 title/inNamedBox:own=0.06 title/within:td=0.06 title/labelled+region:undefined=0.06
title#labelled+line:true:true=0.06 title#previous:even=0.06 title#form:part=0.06 title#follows:|=0.06
title#inNamed:label=0.06 title#inNamedBox:end=0.06 title#in:meta:twitter=0.06 title#in:secondary=0.06
title#in:audio=0.06 title#previous:whole:even=0.06 title#has:website=0.06 title#labelled+next:unknown=0.06
title#previous:label=0.06 title#has:design=0.06 title#has:easy=0.06 title#has:industry=0.06 title#overLead:all=0.06
title#overLead=0.06 name/in:menu=0.06 name/likeTitle:1=0.06 name/within:p=0.06 name/in:column=0.06 name/precedes:|=0.06
name/holdsNamed=0.06 name/attribute:nth:0=0.06 name/key:whole:attribute=0.06 name/has:the=0.06 name/has:this=0.06
name/follows:by=0.06 name/under:false:0=0.06 name/holdsNamed:whole=0.06 name/in:small=0.06 name/in:label=0.06
name/in:collection=0.06 name/previous:end:tight=0.06 name/labelled+next:end=0.06 name/has:t=0.06
name/labelled+likeTitle:3=0.06 name/in:gray=0.06 name/link:akin=0.06 name/has:green=0.06 name/icon:label=0.06
name/named:akin=0.06 name/has:value=0.06 name/in:recipe=0.06 author#echo:linked=0.06 author#precedes:|=0.06
author#inTitle1:1=0.06 author#lower=0.06 author#lead:whole=0.06 author#in:bold=0.06 author#labelled+withHeadline:2=0.06
author#under:false:3=0.06 author#labelled+next:size:0=0.06 author#labelled+form:list=0.06
author#labelled+fromHeadline:-1=0.06 author#has:t=0.06 author#in:400=0.06 author#in:callout=0.06 author#in:video=0.06
author#has:peter=0.06 date/fromHeadline:-4=0.06 date/againstLinked=0.06 date/in:text=0.06 date/echo:linked=0.06
date/words:2=0.06 date/alsoShown:1=0.06 date/after:2=0.06 date/fits:1=0.06 date/form:address=0.06
date/source:address=0.06 date/previous:unknown=0.06 date/in:article=0.06 date/labelled+tag:a=0.06 date/in:with=0.06
date/alsoShown:2=0.06 date/labelled+line:true:false=0.06 date/is:labelled:tier:label=0.06 date/slotOn:all=0.06
date#in:main=0.06 date#region:promotion=0.06 date#previous=0.06 date#previous:size:1=0.06
date#is:labelled:tier:name=0.06 date#in:layout=0.06 date#alsoShown:1=0.06 date#fits:3=0.06 date#in:with=0.06
date#previous:own=0.06 date#in:small=0.06 date#slotOn:none=0.06 term/previous=0.06 term/icon:own=0.06
term/holdsNamed=0.06 term/in:100=0.06 term/in:image=0.06 term/named:start=0.06 term/before:1=0.06
term/fromHeadline:7=0.06 term/labelled+fromHeadline:7=0.06 term/inNamedPart:start=0.06 term/inNamedBox:inside=0.06
term/in:related=0.06 term/has:let=0.06 term/in:linked:article=0.06 term/in:grey=0.06 platform#sentences:0=0.06
platform#labels:0=0.06 platform#repeated:0=0.06 platform#counted:0=0.06 phrase/length:3=0.06 phrase/in:layout=0.06
phrase/has:based=0.06 phrase/in:style=0.06 phrase/labelled+twins:2=0.06 phrase/colonAtEnd=0.06 phrase/icon:word=0.06
phrase/has:also=0.06 phrase/in:scroll=0.06 phrase/labelled+tag:h3=0.06 count/is:classed:tier:own=0.06
count/order:3=0.06 count/before:2=0.06 count/fromHeadline:7=0.06 count/labelled+line:false:true=0.06
count/labelled+next:whole=0.06 count/labelled+next:whole:tight=0.06 count/labelled+withHeadline:4=0.06
measure/labelled+twins:1=0.06 measure/labelled+line:true:true=0.06 measure/previous:even=0.06
measure/fromHeadline:6=0.06 measure/linked:depth:1=0.06 measure/key:whole=0.06 measure/labelled+order:1=0.06
measure/labelled+twins:4=0.06 measure/rivals:0=0.06 measure/fits:times2=0.06 height#tier:own=0.06 team#lines:false=0.06
updated#texts:0=0.06 updated#lines:false=0.06 updated#fromHeadline:3=0.06 updated#rivals:3=0.06 updated#day=0.06
image/region:promotion=0.06 image/in:attachment=0.06 image/region:dialog=0.06 image/region:related=0.06
image/in:fluid=0.06 image#tier:name=0.06 image#key:name=0.06 image#file:undefined=0.06 image#in:attachment=0.06
image#in:fluid=0.06 category#likeTitle:3=0.06 category#in:element=0.06 category#inTitle1:1=0.06
category#form:opening=0.06 category#in:center=0.06 category#in:100=0.06 category#form:labelled=0.06
category#labelled+fromHeadline:7=0.06 category#has:press=0.06 category#source:state=0.06 category#key:state=0.06
category#in:blog=0.06 category#in:linked:article=0.06 performer#fromHeadline:1=0.06 performer#texts:2=0.06
status#fromHeadline:1=0.06 phone#texts:0=0.06 phone#lines:false=0.06 brand#labelled+form:whole=0.06
brand#labelled+texts:0=0.06 brand#labelled+lines:false=0.06 brand#withDigit:2=0.06 brand#inSummary=0.06
brand#labelled+twins:2=0.06 brand#previous:own=0.06 volume#none=0.06 barcode/labelled+length:2=0.06
barcode/rivals:2=0.06 code/is:labelled:tier:own=0.06 code/order:1=0.06 code/previous:tight=0.06
code/overLead:other:tight=0.06 code/slotOn:none=0.06 language#tier:own=0.06 money/is:classed:tier:name=0.06
money/is:hinted=0.06 money/region:navigation=0.06 money/linked:depth:1=0.06 money/precedes:undefined=0.06
money/fromHeadline:3=0.06 money/in:col=0.06 money/inSummary=0.06 money/next:some=0.06 money/under:false:true=0.06
money/labelled+texts:1=0.06 money/previous:label=0.06 money/rivals:0=0.06 money/in:meta:amount=0.06 items/inTitle1=0.06
items/inTitle1:0=0.06 items/next:size:1=0.06 items/in:grid=0.06 items/previous:size:0=0.06 items/labelled+texts:1=0.06
items/holdsNamed:inside=0.06 features#inHeadline=0.06 features#inSummary=0.06 features#slotOn:all=0.06
material#inTitle0:0=0.06 material#inTitle1:0=0.06 material#inHeadline=0.06 journal#alsoShown:1=0.06
journal#valueOn:some=0.06 artist#none=0.06 duration#shown:1=0.06 prep_time#none=0.06 transmission#none=0.06
review_count#is:classed:tier:own=0.06 review_count#key:own=0.06 review_count#withHeadline:4=0.06
cook_time#labelled+likeTitle:0=0.06 cook_time#labelled+element=0.06 cook_time#previous:all=0.06
cook_time#previous:size:0=0.06 issue#none=0.06 episodes#words:1=0.06 episodes#digits:3=0.06 illustrator#twins:4=0.06
format#lines:false=0.06 format#shown:1=0.06 format#fromHeadline:5=0.06 time/slotOn:all=0.06 prose/in:item=0.06
prose/in:type=0.06 prose/in:left=0.06 prose/in:more=0.06 prose/in:first=0.06 description#in:item=0.06
description#in:type=0.06 description#in:left=0.06 description#under:true:0=0.06 description#in:more=0.06
description#in:first=0.06 country#withHeadline:7=0.06 organizer#in:menu=0.06 organizer#seen:0=0.06
servings#previous:all=0.06 servings#previous:size:0=0.06 dimensions#none=0.06 price#linked:depth:1=0.06
price#after:0=0.06 price#precedes:undefined=0.06 price#fromHeadline:4=0.06 price#in:col=0.06
price#labelled+firstTwin=0.06 price#in:meta:amount=0.06 price#toBuying:2=0.06 stock/texts:0=0.06
stock/withHeadline:7=0.06 availability#seen:0=0.06 availability#line:true:false=0.06 availability#stated=0.06
sku#element=0.06 sku#previous:own=0.06 sku#labelled+next:other=0.06 number/words:1=0.06 number/named:own=0.06
number/shown:2=0.06 number/digits:3=0.06 number/rivals:2=0.06 rating#withHeadline:5=0.06 rating#is:classed:best0=0.06
rating#key:whole:attribute=0.06 rating#trail=0.06 ingredients#withHeadline:6=0.06 ingredients#next:end:tight=0.06
ingredients#in:row=0.06 ingredients#labelled+region:aside=0.06 ingredients#previousFilled:own=0.06
ingredients#labelled+likeTitle:2=0.06 ingredients#next:control=0.06 ingredients#previous:whole:even=0.06
ingredients#previous:label=0.06 year#texts:0=0.06 year#lines:false=0.06 genre#words:1=0.06 genre#digits:0=0.06
genre#sentences:0=0.06 genre#repeated:0=0.06 genre#linked:1=0.06 genre#tier:akin=0.06 passages/line:true:true=0.06
passages/named:end=0.06 passages/in:element=0.06 passages/is:hinted:tier:name=0.06 passages/labelled+region:own=0.06
passages/in:font=0.06 passages/in:thumbnail=0.06 passages/in:sticky=0.06 passages/in:start=0.06 passages/in:format=0.06
passages/under:true:true=0.06 passages/valueOn:none=0.06 passages/in:preparation=0.06 paragraphs#digits:2=0.06
paragraphs#next=0.06 paragraphs#next:name=0.06 paragraphs#next:all=0.06 paragraphs#covers:1=0.06
paragraphs#in:mobile=0.06 paragraphs#next:loose=0.06 instructions#lines:false=0.06 instructions#in:element=0.06
instructions#labelled+region:own=0.06 instructions#in:font=0.06 instructions#holdsNamed=0.06
instructions#is:hinted:best1=0.06 instructions#in:white=0.06 instructions#previous:size:2=0.06
instructions#labelled+comma=0.06 instructions#labelled+tag:p=0.06 instructions#in:desktop=0.06
instructions#previousFilled:whole=0.06 instructions#valueOn:none=0.06 instructions#in:preparation=0.06
cuisine#previous:own=0.06 cuisine#none=0.06 publisher#length:3=0.06 place/withHeadline:6=0.06 place/digits:1=0.06
place/previous:whole=0.06 place/is:hinted:tier:akin=0.06 in:has=0.07 tier:name=0.07 previous:size:1=0.07 divided=0.07
has:blog=0.07 inNamedBox:name=0.07 has:post=0.07 in:boxed=0.07 withHeadline:2=0.07 in:cta=0.07 has:your=0.07
in:detail=0.07 in:words=0.07 in:duration=0.07 in:links=0.07 in:current=0.07 next:label=0.07 previous:start:loose=0.07
file:jpeg=0.07 in:authors=0.07 in:variant=0.07 in:ancestor=0.07 has:security=0.07 in:attribution=0.07 lead:label=0.07
next:start:even=0.07 has:production=0.07 labelled+tag:address=0.07 in:recipes=0.07 title/inAddress=0.07
title/has:at=0.07 title/words:5=0.07 title/previous:even=0.07 title/previous:size:4=0.07 title/trail:other=0.07
title/has:us=0.07 title/inNamedBox:end=0.07 title/withHeadline:8=0.07 title/in:display=0.07 title/previous:start=0.07
title/previous:start:loose=0.07 title/in:cont=0.07 title/overLead:all=0.07 title/overLead=0.07
title/overLead:tight=0.07 title/has:updates=0.07 title/named:akin=0.07 title/overLead:whole=0.07
title/has:pancakes=0.07 title#capitals=0.07 title#apart=0.07 title#named:name=0.07 title#has:at=0.07
title#is:plain:best1=0.07 title#has:us=0.07 title#withHeadline:7=0.07 title#tag:strong=0.07
title#under:false:false=0.07 title#labelled+apart=0.07 title#sign=0.07 title#holdsNamed:inside=0.07
title#is:labelled:tier:label=0.07 title#in:cont=0.07 title#inNamedBox:own=0.07 title#has:updates=0.07
title#labelled+tag:td=0.07 title#has:pancakes=0.07 name/in:group=0.07 name/previous:marked=0.07 name/icon:own=0.07
name/texts:3=0.07 name/in:700=0.07 name/labelled+lower=0.07 name/lead:whole=0.07 name/in:nowrap=0.07
name/in:duration=0.07 name/in:max=0.07 name/in:regular=0.07 name/lead:name=0.07 name/labelled+within:li=0.07
name/labelled+next=0.07 name/labelled+next:size:0=0.07 name/labelled+likeTitle:2=0.07 name/in:desktop=0.07
name/has:shop=0.07 name/tag:h5=0.07 name/in:credit=0.07 name/has:index=0.07 name/labelled+withHeadline:6=0.07
name/has:music=0.07 name/under:true:4=0.07 name/has:expert=0.07 name/in:500=0.07 name/in:800=0.07 name/in:4xl=0.07
name/in:ease=0.07 name/in:out=0.07 name/in:opacity=0.07 name/within:td=0.07 name/has:emily=0.07 name/has:bell=0.07
name/in:typography=0.07 author#self:end=0.07 author#next:end:tight=0.07 author#labelled+region:promotion=0.07
author#region:footer=0.07 author#unseen:0=0.07 author#in:700=0.07 author#in:nowrap=0.07 author#in:duration=0.07
author#in:regular=0.07 author#follows:by=0.07 author#next:whole=0.07 author#labelled+line:false:false=0.07
author#in:small=0.07 author#labelled+within:p=0.07 author#next:inside:tight=0.07 author#in:collection=0.07
author#has:index=0.07 author#key:start=0.07 author#in:gray=0.07 author#has:expert=0.07
author#is:classed:tier:label=0.07 author#in:800=0.07 author#labelled+next:some=0.07 author#in:4xl=0.07
author#in:ease=0.07 author#in:out=0.07 author#in:opacity=0.07 author#has:green=0.07 author#has:emily=0.07
author#has:bell=0.07 author#in:typography=0.07 date/in:type=0.07 date/in:main=0.07 date/length:3=0.07
date/digits:2=0.07 date/previous:size:1=0.07 date/after:4=0.07 date/before:2=0.07 date/echo:state=0.07
date/labelled+bare=0.07 date/labelled+order:0=0.07 date/labelled+shown:3=0.07 date/in:publish=0.07
date/in:datetime=0.07 date#form:whole=0.07 date#in:type=0.07 date#in:text=0.07 date#length:3=0.07 date#in:hero=0.07
date#previous:whole:tight=0.07 date#tag:h5=0.07 date#in:pub=0.07 date#lead:label=0.07 date#in:publish=0.07
date#in:datetime=0.07 term/comma=0.07 term/fromHeadline:-1=0.07 term/fromHeadline:5=0.07 term/item:a=0.07
term/in:meta=0.07 term/inNamed:inside=0.07 term/is:hinted:best1=0.07 term/has:faq=0.07 term/follows::=0.07
term/in:none=0.07 term/previous:size:3=0.07 term/has:out=0.07 term/in:current=0.07 term/in:categories=0.07
term/in:module=0.07 term/has:planning=0.07 term/in:blue=0.07 term/in:out=0.07 term/in:status=0.07
term/slotSame:all=0.07 phrase/in:header=0.07 phrase/in:title=0.07 phrase/previous:other=0.07
phrase/labelled+twins:1=0.07 phrase/has:more=0.07 phrase/has:subscription=0.07 phrase/in:min=0.07
phrase/has:research=0.07 phrase/in:jump=0.07 phrase/previous:other:loose=0.07 phrase/within:h2=0.07
phrase/in:panel=0.07 phrase/under:true:3=0.07 phrase/in:feature=0.07 phrase/labelled+within:a=0.07
phrase/inNamedPart:word=0.07 phrase/fromHeadline:9=0.07 phrase/labelled+likeTitle:3=0.07
phrase/labelled+region:main=0.07 count/in:link=0.07 count/key:own=0.07 count/order:2=0.07 count/inNamed:whole=0.07
count/labelled+next:name=0.07 measure/alsoShown:0=0.07 measure/key:own=0.07 measure/order:1=0.07 measure/inNamed=0.07
measure/labelled+twins:2=0.07 measure/previous:own=0.07 measure/labelled+tag:dd=0.07 measure/slotOn:all=0.07
height#is:classed=0.07 height#is:classed:tier:own=0.07 height#form:declared=0.07 height#key=0.07
height#alsoShown:0=0.07 height#key:own=0.07 team#form:whole=0.07 team#capitals=0.07 team#apart=0.07 team#texts:0=0.07
team#element=0.07 updated#line:true:true=0.07 updated#linked:depth:0=0.07 image/in:medium=0.07 image#in:medium=0.07
category#inTitle0:0=0.07 category#in:text=0.07 category#linked:nth:0=0.07 category#precedes:undefined=0.07
category#icon:inside=0.07 category#in:image=0.07 category#withHeadline:2=0.07 category#follows::=0.07
category#in:none=0.07 category#in:categories=0.07 category#has:planning=0.07 performer#withHeadline:3=0.07
phone#element=0.07 brand#words:1=0.07 brand#previous:whole=0.07 brand#under:false:0=0.07 brand#shown:3=0.07
studio#none=0.07 barcode/after:0=0.07 barcode/form:match=0.07 barcode/labelled+bare=0.07 code/named:own=0.07
code/twins:4=0.07 code/labelled+length:2=0.07 code/labelled+form:labelled=0.07 code/labelled+next:other:loose=0.07
code/labelled+order:2=0.07 color#none=0.07 money/inTitle1=0.07 money/next=0.07 money/inNamed:label=0.07
money/inNamed:word=0.07 items/texts:0=0.07 items/in:text=0.07 items/next:end=0.07 items/length:4=0.07
items/in:category=0.07 items/linked:0=0.07 items/in:thumbnail=0.07 items/in:border=0.07 items/has:de=0.07
items/labelled+likeTitle:2=0.07 items/labelled+next:other=0.07 features#element=0.07 size#none=0.07 cast#items:2=0.07
floor#slotSame:none=0.07 duration#length:2=0.07 duration#words:1=0.07 prep_time#term=0.07 prep_time#self:other=0.07
prep_time#labelled+texts:0=0.07 prep_time#previous:size:0=0.07 series#seen:0=0.07 tags#named:own=0.07
tags#unseen:0=0.07 tags#under:false:0=0.07 tags#under:false:false=0.07 tags#labelled+form:list=0.07
review_count#alsoShown:1=0.07 review_count#after:0=0.07 review_count#order:0=0.07 review_count#in:content=0.07
illustrator#twins:3=0.07 format#withHeadline:5=0.07 prose/lines:false=0.07 prose/opensTitle0=0.07 prose/in:sticky=0.07
prose/under:true:0=0.07 prose/under:false:0=0.07 prose/slotOn:all=0.07 description#comma=0.07
description#is:classed:best3=0.07 description#in:sticky=0.07 bathrooms#tier:label=0.07 price#echo:linked=0.07
price#previous:even=0.07 price#before:0=0.07 price#is:hinted:undefined=0.07 price#fits:3=0.07 price#region:aside=0.07
price#labelled+bare=0.07 availability#element=0.07 availability#named=0.07 availability#named:own=0.07
availability#named:whole=0.07 availability#is:classed:best1=0.07 sku#tier:own=0.07 sku#labelled+order:2=0.07
number/source:attribute=0.07 number/attribute:depth:0=0.07 number/key:attribute=0.07 number/key:whole:attribute=0.07
rating#within:a=0.07 ingredients#withHeadline:5=0.07 ingredients#likeTitle:1=0.07 ingredients#fromHeadline:2=0.07
ingredients#next:tight=0.07 ingredients#is:hinted:best1=0.07 ingredients#in:grid=0.07 ingredients#in:left=0.07
ingredients#in:col=0.07 ingredients#in:content=0.07 ingredients#in:thumbnail=0.07 ingredients#in:border=0.07
ingredients#previousFilled=0.07 ingredients#previous:size:0=0.07 genre#seen:0=0.07 genre#labelled+tag:a=0.07
genre#inNamedBox:akin=0.07 genre#slotSame:some=0.07 passages/length:4=0.07 passages/is:plain:best2=0.07
passages/is:hinted:best1=0.07 passages/in:grid=0.07 passages/in:standard=0.07 passages/previous:own=0.07
passages/in:the=0.07 passages/is:labelled:tier:label=0.07 paragraphs#in:main=0.07 paragraphs#region:own=0.07
paragraphs#in:column=0.07 paragraphs#inNamedBox:end=0.07 paragraphs#in:wrapper=0.07 paragraphs#slotSame:none=0.07
instructions#withHeadline:6=0.07 instructions#in:link=0.07 instructions#previous:even=0.07 instructions#texts:1=0.07
instructions#previousFilled=0.07 instructions#echo:state=0.07 instructions#previousFilled:name=0.07
instructions#under:true:true=0.07 instructions#labelled+texts:3=0.07 cuisine#inNamed:own=0.07 publisher#words:1=0.07
publisher#labels:1=0.07 place/region:own=0.07 place/labelled+line:true:true=0.07 place/previous:marked=0.07
place/is:classed:best1=0.07 place/labelled+likeTitle:1=0.07 place/labelled+comma=0.07 location#texts:1=0.07
location#slotOn:all=0.07 in:page=0.08 labelled+element=0.08 in:meta:title=0.08 form:list=0.08 in:full=0.08
file:jpg=0.08 in:lightbox=0.08 self:own=0.08 previousFilled:own=0.08 in:pointer=0.08 in:html=0.08 has:product=0.08
in:scroll=0.08 in:decoration=0.08 labelled+within:td=0.08 has:hr=0.08 has:david=0.08 has:zucchini=0.08
title/digits:2=0.08 title/withHeadline:1=0.08 title/next:other:loose=0.08 title/form:part=0.08 title/alsoShown:0=0.08
title/has:s=0.08 title/inNamed:label=0.08 title/in:section=0.08 title/in:article=0.08 title/in:gap=0.08
title/after:1=0.08 title/in:standard=0.08 title/in:inner=0.08 title/previous:whole:even=0.08 title/has:r=0.08
title/has:short=0.08 title#line:true:true=0.08 title#tier:name=0.08 title#digits:1=0.08 title#fromHeadline:6=0.08
title#inTitle0:3=0.08 title#is:hinted:undefined=0.08 title#has:s=0.08 title#in:section=0.08 title#in:article=0.08
title#in:gap=0.08 title#withHeadline:8=0.08 title#in:standard=0.08 title#in:inner=0.08 title#labelled+firstTwin=0.08
title#labelled+twins:4=0.08 title#has:r=0.08 title#has:short=0.08 name/length:3=0.08 name/items:2=0.08
name/icon:end=0.08 name/has:post=0.08 name/in:media=0.08 name/under:true:0=0.08 name/in:break=0.08 name/next:whole=0.08
name/previous:whole:tight=0.08 name/next:inside:tight=0.08 name/in:variant=0.08 name/in:transition=0.08
name/has:lauren=0.08 name/in:bylines=0.08 name/has:shipping=0.08 author#length:2=0.08 author#apart=0.08
author#in:text=0.08 author#in:group=0.08 author#labelled+line:true:true=0.08 author#in:font=0.08 author#icon:own=0.08
author#inNamed:own=0.08 author#inNamed:start=0.08 author#in:media=0.08 author#inSummary=0.08 author#in:max=0.08
author#in:entry=0.08 author#in:brand=0.08 author#labelled+firstTwin=0.08 author#tag:h5=0.08 author#in:credit=0.08
author#labelled+form:byline=0.08 author#is:hinted:tier:label=0.08 author#in:variant=0.08 author#in:500=0.08
author#in:transition=0.08 author#has:lauren=0.08 date/fromHeadline:1=0.08 date/region:promotion=0.08 date/previous=0.08
date/in:font=0.08 date/in:sidebar=0.08 date/rivals:2=0.08 date/in:auto=0.08 date/previous:whole:tight=0.08
date/in:linked:founding=0.08 date/slotOn:none=0.08 date#is:classed:tier:name=0.08 date#in:post=0.08 date#echo:meta=0.08
date#in:wrap=0.08 date#fromHeadline:-3=0.08 date#is:hinted:tier:own=0.08 date#in:article=0.08 date#in:sidebar=0.08
date#in:card=0.08 date#labelled+comma=0.08 date#labelled+line:false:true=0.08 date#tag:small=0.08 term/in:main=0.08
term/in:list=0.08 term/in:default=0.08 term/labelled+length:2=0.08 term/linked:1=0.08 term/has:get=0.08
term/inNamed:own=0.08 term/in:links=0.08 term/has:research=0.08 term/in:parent=0.08 term/in:description=0.08
term/labelled+next:end=0.08 term/in:listing=0.08 term/in:300=0.08 term/has:english=0.08 term/inNamedBox:akin=0.08
phrase/self:other=0.08 phrase/previous:loose=0.08 phrase/in:category=0.08 phrase/in:button=0.08 phrase/in:top=0.08
phrase/in:cta=0.08 phrase/in:detail=0.08 phrase/previous:whole:tight=0.08 phrase/previous:control=0.08
phrase/region:main=0.08 phrase/labelled+next:word=0.08 phrase/has:breakfast=0.08 count/texts:2=0.08
count/alsoShown:1=0.08 count/fromHeadline:8=0.08 count/echo:state=0.08 count/under:false:false=0.08
count/under:false:4=0.08 count/labelled+next:size:0=0.08 measure/in:text=0.08 measure/labelled+element=0.08
measure/after:2=0.08 measure/labelled+next:tight=0.08 measure/labelled+next:whole:tight=0.08 height#linked:nth:0=0.08
updated#after:2=0.08 updated#is:classed:best3=0.08 image/in:type=0.08 image/tier:name=0.08 image/in:element=0.08
image/echo:meta=0.08 image/key:name=0.08 image/file:undefined=0.08 image#in:type=0.08 image#in:element=0.08
image#named:start=0.08 category#in:size=0.08 category#sentence=0.08 category#tag:p=0.08 category#labelled+capitals=0.08
category#source:linked=0.08 category#key:linked=0.08 category#linked:depth:0=0.08 category#icon=0.08
category#has:get=0.08 category#is:plain:best1=0.08 category#named:start=0.08 category#labelled+bare=0.08
category#in:current=0.08 category#in:parent=0.08 category#labelled+within:li=0.08 performer#shown:1=0.08
status#tier:own=0.08 phone/texts:0=0.08 phone/lines:false=0.08 phone/tag:li=0.08 phone#form:whole=0.08
brand#self:other=0.08 code/length:2=0.08 code/labelled+shown:1=0.08 code/previous:own=0.08 code/previous:some=0.08
code/labelled+next:other=0.08 code/in:attribute:id=0.08 code/is:classed:tier:label=0.08 postal_code#none=0.08
network#term=0.08 money/after:0=0.08 money/holdsNamed:end=0.08 money/previous:size:0=0.08 money/toBuying:3=0.08
items/withHeadline:5=0.08 items/fromHeadline:1=0.08 items/next:end:tight=0.08 items/fromHeadline:4=0.08
items/in:style=0.08 items/labelled+region:aside=0.08 items/previousFilled:own=0.08 items/next:control=0.08
items/previous:whole:even=0.08 items/labelled+form:list=0.08 items/previous:label=0.08 items/in:before=0.08
items/labelled+next:other:loose=0.08 items/in:hentry=0.08 items/in:images=0.08 email/length:3=0.08
duration#follows:undefined=0.08 tags#labelled+lines:false=0.08 tags#none=0.08 review_count#is:hinted=0.08
review_count#trail:whole=0.08 episodes#is:plain:best3=0.08 episodes#before:2=0.08 illustrator#bare=0.08
illustrator#next:other=0.08 format#slotOn:some=0.08 prose/in:info=0.08 prose/labelled+apart=0.08 prose/in:template=0.08
description#region:own=0.08 description#named:end=0.08 description#in:info=0.08 description#withHeadline:1=0.08
description#named:own=0.08 description#next=0.08 description#next:all=0.08 description#previous=0.08
description#previous:size:1=0.08 description#inCard=0.08 description#inTitle0:3=0.08 description#inNamed=0.08
description#tier:label=0.08 description#inNamedBox:name=0.08 description#inNamed:whole=0.08
description#in:template=0.08 organizer#line:true:true=0.08 organizer#twins:0=0.08 bathrooms#slotSame:some=0.08
servings#none=0.08 price#fromHeadline:2=0.08 price#key:own=0.08 price#fromHeadline:3=0.08 price#form:labelled=0.08
stock/line:true:false=0.08 stock/next=0.08 stock/next:all=0.08 stock/stated=0.08 sku#words:1=0.08 sku#is:classed=0.08
sku#is:classed:tier:own=0.08 sku#labelled+length:2=0.08 sku#linked:nth:0=0.08 sku#key:own=0.08 sku#rivals:3=0.08
sku#rivals:2=0.08 number/shown:1=0.08 number/is:plain:best0=0.08 number/is:classed:best0=0.08
number/fromHeadline:2=0.08 number/follows:undefined=0.08 number/is:plain:best1=0.08 number/rivals:1=0.08
number/trail=0.08 number/trail:name=0.08 ingredients#texts:0=0.08 ingredients#bare=0.08 ingredients#inCard=0.08
ingredients#source:linked=0.08 ingredients#linked:nth:0=0.08 ingredients#key:linked=0.08
ingredients#key:whole:linked=0.08 ingredients#linked:depth:0=0.08 ingredients#covers:all=0.08 ingredients#item:p=0.08
ingredients#inNamedBox:end=0.08 ingredients#previousFilled:start=0.08 ingredients#labelled+length:5=0.08
ingredients#in:hentry=0.08 year/texts:0=0.08 year/lines:false=0.08 genre#labelled+texts:1=0.08
genre#labelled+texts:2=0.08 genre#slotSame:none=0.08 genre#slotOn:some=0.08 passages/withHeadline:6=0.08
passages/named=0.08 passages/is:hinted=0.08 passages/inCard=0.08 passages/in:large=0.08 passages/unseen:0=0.08
passages/digits:3=0.08 passages/is:hinted:tier:own=0.08 passages/in:sidebar=0.08 passages/echo:state=0.08
passages/in:inner=0.08 passages/labelled+tag:p=0.08 passages/in:scroll=0.08 passages/in:story=0.08
passages/labelled+texts:3=0.08 paragraphs#named:own=0.08 paragraphs#lines:true=0.08 paragraphs#items:3=0.08
paragraphs#sentences:2=0.08 paragraphs#items:4=0.08 paragraphs#none=0.08 instructions#form:whole=0.08
instructions#words:4=0.08 instructions#labelled+digits:0=0.08 instructions#previous:size:1=0.08
instructions#length:4=0.08 instructions#words:3=0.08 instructions#in:block=0.08 instructions#in:layout=0.08
instructions#in:grid=0.08 instructions#region:aside=0.08 instructions#in:sticky=0.08 instructions#in:sidebar=0.08
instructions#tag:ol=0.08 instructions#is:hinted:tier:label=0.08 instructions#holdsNamed:label=0.08
instructions#withHeadline:4=0.08 instructions#under:true:2=0.08 instructions#ofContent:2=0.08
cuisine#labelled+form:whole=0.08 publisher#labelled+texts:0=0.08 publisher#labelled+lines:false=0.08
labelled+length:3=0.09 tier:label=0.09 has:us=0.09 has:insights=0.09 in:cursor=0.09 lead:name=0.09 has:is=0.09
cutShort=0.09 labelled+length:1=0.09 has:planning=0.09 has:all=0.09 in:clearfix=0.09 in:margin=0.09 in:gray=0.09
in:disc=0.09 has:health=0.09 in:gallery=0.09 labelled+fromHeadline:-2=0.09 in:number=0.09 in:create=0.09 has:mix=0.09
toBuying:3=0.09 title/in:text=0.09 title/length:4=0.09 title/inTitle1:3=0.09 title/inNamedPart=0.09 title/seen:3=0.09
title/in:auto=0.09 title/tag:strong=0.09 title/under:false:3=0.09 title/in:panel=0.09 title/sign=0.09 title/has:i=0.09
title/in:player=0.09 title#againstLinked=0.09 title#in:text=0.09 title#length:6=0.09 title#key:name=0.09
title#after:1=0.09 title#opensWithLabel=0.09 title#in:auto=0.09 title#in:panel=0.09 title#has:i=0.09
title#in:player=0.09 name/inTitle1:0=0.09 name/in:flex=0.09 name/labelled+region:promotion=0.09 name/labels:1=0.09
name/afterNumber=0.09 name/items:1=0.09 name/likeTitle:2=0.09 name/in:row=0.09 name/in:words=0.09
name/labelled+form:byline=0.09 name/in:tabs=0.09 name/in:middle=0.09 name/in:attribution=0.09 name/in:root=0.09
name/has:fish=0.09 name/in:strong=0.09 name/link:label=0.09 name/has:modern=0.09 name/in:shop=0.09 name/has:peter=0.09
name/slotSame:none=0.09 author#next=0.09 author#is:labelled:tier:name=0.09 author#labelled+region:own=0.09
author#alsoShown:1=0.09 author#in:medium=0.09 author#link:whole=0.09 author#has:the=0.09 author#in:break=0.09
author#in:words=0.09 author#labelled+next:end=0.09 author#key:start:state=0.09 author#in:middle=0.09
author#in:bylines=0.09 author#labelled+tag:h3=0.09 author#in:root=0.09 author#in:strong=0.09 author#has:modern=0.09
date/length:1=0.09 date/fits:2=0.09 date/in:content=0.09 date/in:card=0.09 date/lead:name=0.09
date/labelled+line:false:true=0.09 date/tag:h5=0.09 date#comma=0.09 date#within:p=0.09 date#in:font=0.09
date#withHeadline:3=0.09 date#in:auto=0.09 date#previous:label=0.09 date#labelled+next:other=0.09 date#rivals:4=0.09
term/previous:end=0.09 term/withDigit:0=0.09 term/opensWithLink=0.09 term/in:breadcrumbs=0.09 term/has:e=0.09
term/labelled+tag:a=0.09 term/in:auto=0.09 term/labelled+next:own=0.09 term/labelled+next:control=0.09
term/labelled+fromHeadline:4=0.09 term/in:gray=0.09 term/in:middle=0.09 term/has:news=0.09 phrase/tag:label=0.09
phrase/is:hinted:undefined=0.09 phrase/is:classed:best3=0.09 phrase/inNamed:own=0.09 phrase/self:word=0.09
phrase/has:community=0.09 phrase/has:do=0.09 count/in:column=0.09 count/precedes:undefined=0.09
count/inNamed:label=0.09 count/labelled+fromHeadline:2=0.09 count/labelled+fromHeadline:1=0.09
count/labelled+shown:3=0.09 count/within:label=0.09 measure/inHeadline=0.09 measure/source:linked=0.09
measure/key:linked=0.09 measure/key:whole:linked=0.09 measure/in:col=0.09 measure/previous:size:0=0.09
measure/labelled+apart=0.09 measure/labelled+next:rival=0.09 height#echo:later=0.09 height#source:linked=0.09
height#key:whole=0.09 height#key:linked=0.09 height#key:whole:linked=0.09 height#fits:times0=0.09
team#withHeadline:1=0.09 updated#is:labelled:tier:own=0.09 updated#order:2=0.09 image/in:right=0.09
image/in:relative=0.09 image/in:slide=0.09 image#hasSite=0.09 image#in:right=0.09 image#in:relative=0.09
image#in:slide=0.09 category#likeTitle:1=0.09 category#fromHeadline:5=0.09 category#labelled+twins:0=0.09
category#previous:size:4=0.09 category#fromHeadline:6=0.09 category#shown:2=0.09 category#before:1=0.09
category#fromHeadline:7=0.09 category#has:research=0.09 category#region:related=0.09 category#inTeaser=0.09
category#inNamedPart:start=0.09 category#has:news=0.09 status#lower=0.09 phone/element=0.09 phone#seen:0=0.09
brand#texts:0=0.09 brand#key:whole=0.09 code/named:end=0.09 code/labelled+withHeadline:5=0.09 code/inNamed=0.09
code/lead=0.09 code/lead:first=0.09 code/lead:label=0.09 money/likeTitle:3=0.09 money/texts:0=0.09 money/in:text=0.09
money/echo:linked=0.09 money/before:0=0.09 money/is:hinted:undefined=0.09 money/digits:3=0.09 items/next:tight=0.09
items/labelled+digits:0=0.09 items/words:3=0.09 items/inNamed:label=0.09 items/previousFilled=0.09
items/in:regular=0.09 items/in:standard=0.09 items/labelled+digits:1=0.09 items/has:cookie=0.09 items/in:format=0.09
features#fromHeadline:2=0.09 features#none=0.09 translator#none=0.09 tags#previous:all=0.09 tags#holdsNamed=0.09
tags#previous:whole=0.09 review_count#bare=0.09 review_count#labelled+twins:0=0.09 review_count#fromHeadline:6=0.09
employment_type#none=0.09 illustrator#withHeadline:6=0.09 illustrator#fromHeadline:2=0.09 format#form:whole=0.09
time/labelled+words:1=0.09 time/labelled+shown:1=0.09 time/labels:1=0.09 time/labelled+length:1=0.09
time/labelled+digits:3=0.09 prose/in:flex=0.09 prose/withHeadline:1=0.09 prose/previous:size:1=0.09
prose/inTitle0:3=0.09 prose/in:grid=0.09 prose/in:width=0.09 prose/in:image=0.09 prose/in:dek=0.09
description#apart=0.09 description#in:flex=0.09 description#next:tight=0.09 description#named:whole=0.09
description#in:grid=0.09 description#in:width=0.09 description#in:image=0.09 description#in:dek=0.09
country#fromHeadline:3=0.09 organizer#in:page=0.09 engine#none=0.09 price#words:1=0.09 price#shown:1=0.09
price#next=0.09 price#form:declared=0.09 price#key=0.09 price#key:whole=0.09 price#source:meta=0.09
price#meta:depth:0=0.09 price#meta:nth:0=0.09 price#key:meta=0.09 price#holdsNamed:own=0.09 price#named:start=0.09
price#under:false:true=0.09 price#rivals:1=0.09 price#previous:label=0.09 stock/seen:0=0.09 availability#capitals=0.09
sku#labelled+form:whole=0.09 sku#named:whole=0.09 number/withHeadline:5=0.09 number/previous:tight=0.09
rating#attribute:nth:0=0.09 ingredients#length:2=0.09 ingredients#in:text=0.09 ingredients#labelled+digits:0=0.09
ingredients#in:block=0.09 ingredients#alsoShown:0=0.09 ingredients#unseen:0=0.09 ingredients#item:a=0.09
ingredients#in:category=0.09 ingredients#in:style=0.09 ingredients#inNamedBox=0.09 ingredients#labelled+digits:1=0.09
ingredients#has:cookie=0.09 ingredients#labelled+form:list=0.09 ingredients#in:before=0.09 ingredients#in:images=0.09
ingredients#valueOn:none=0.09 year#seen:0=0.09 genre#labelled+lines:false=0.09 genre#item:li=0.09
genre#itemLength:1=0.09 passages/named:name=0.09 passages/previous=0.09 passages/previous:even=0.09
passages/in:content=0.09 passages/previous:size:2=0.09 passages/labelled+comma=0.09 passages/in:overflow=0.09
passages/previousFilled:whole=0.09 passages/in:paragraph=0.09 paragraphs#in:post=0.09 paragraphs#fromHeadline:2=0.09
paragraphs#previous=0.09 paragraphs#previous:name=0.09 paragraphs#previous:end=0.09 paragraphs#previous:all=0.09
paragraphs#divided=0.09 paragraphs#form:list=0.09 paragraphs#in:content=0.09 paragraphs#length:7=0.09
paragraphs#previous:control=0.09 instructions#texts:0=0.09 instructions#tier:name=0.09 instructions#linked:0=0.09
instructions#withDigit:1=0.09 instructions#is:hinted:tier:own=0.09 instructions#in:col=0.09
instructions#in:overflow=0.09 instructions#within:ol=0.09 instructions#labelled+length:6=0.09
instructions#itemLength:5=0.09 instructions#in:scroll=0.09 instructions#slotOn:some=0.09
publisher#labelled+likeTitle:0=0.09 place/likeTitle:3=0.09 place/previous:size:1=0.09 place/under:false:false=0.09
location#likeTitle:3=0.09 in:meta:og=0.1 is:classed:best2=0.1 inNamed:inside=0.1 in:media=0.1 in:subtitle=0.1
in:dark=0.1 in:global=0.1 in:break=0.1 labelled+withHeadline:2=0.1 previousFilled:whole=0.1 in:pub=0.1 has:industry=0.1
link:inside=0.1 in:contact=0.1 has:tools=0.1 has:beauty=0.1 labelled+next:whole:loose=0.1 precedes:)=0.1 in:zoom=0.1
belowNeighbour=0.1 title/againstLinked=0.1 title/tier:name=0.1 title/named:name=0.1 title/in:col=0.1
title/in:thumbnail=0.1 title/labelled+firstTwin=0.1 title/holdsNamed:inside=0.1 title/labelled+twins:4=0.1
title/in:clearfix=0.1 title/has:hot=0.1 title#is:classed:tier:name=0.1 title#words:4=0.1 title#opensTitle0=0.1
title#tag:h2=0.1 title#words:3=0.1 title#form:firstPart=0.1 title#in:col=0.1 title#in:thumbnail=0.1 title#inSummary=0.1
title#inNamed:whole=0.1 title#echo:state=0.1 title#in:clearfix=0.1 title#source:labelled=0.1 title#has:hot=0.1
name/inTitle1=0.1 name/echo:linked=0.1 name/withHeadline:1=0.1 name/next:name=0.1 name/labelled+twins:0=0.1
name/named:whole=0.1 name/in:section=0.1 name/labelled+fromHeadline:2=0.1 name/labelled+texts:1=0.1 name/shown:3=0.1
name/in:url=0.1 name/key:start:state=0.1 name/in:inside=0.1 name/has:sam=0.1 name/has:contributor=0.1
author#is:hinted=0.1 author#next:tight=0.1 author#inTitle0:1=0.1 author#afterNumber=0.1 author#is:plain:best3=0.1
author#next:whole:even=0.1 author#echo:attribute=0.1 author#in:attribution=0.1 author#has:contributor=0.1
date/tag:time=0.1 date/fromHeadline:-3=0.1 date/follows:,=0.1 date/lead:label=0.1 date#echo:later=0.1
date#fromHeadline:1=0.1 term/form:declared=0.1 term/icon:inside=0.1 term/has:started=0.1 term/counted:0=0.1
term/in:news=0.1 phrase/in:list=0.1 phrase/in:flow=0.1 phrase/in:secondary=0.1 phrase/next:word=0.1
phrase/labelled+tag:strong=0.1 phrase/has:read=0.1 phrase/within:h3=0.1 phrase/withHeadline:9=0.1 phrase/in:index=0.1
count/named:own=0.1 count/labels:1=0.1 count/icon=0.1 count/fromHeadline:4=0.1 count/under:false:2=0.1
count/labelled+within:li=0.1 count/labelled+next:all=0.1 count/trail:label=0.1 measure/in:link=0.1 measure/in:main=0.1
measure/fits:times0=0.1 measure/in:section=0.1 measure/labelled+next:some=0.1 team#line:true:true=0.1 team#twins:0=0.1
image/key:whole:meta=0.1 image/in:meta:image=0.1 image/in:gallery=0.1 image#comma=0.1 image#in:meta:image=0.1
image#width:5=0.1 image#in:gallery=0.1 category#hasSite=0.1 category#precedes:for=0.1 category#has:started=0.1
category#in:breadcrumbs=0.1 category#state:nth:0=0.1 category#in:links=0.1 category#in:news=0.1 producer#none=0.1
performer#fromHeadline:2=0.1 performer#withHeadline:2=0.1 phone/form:whole=0.1 phone#apart=0.1 phone#tag:a=0.1
brand#form:whole=0.1 brand#fromHeadline:6=0.1 code/named:name=0.1 code/region:promotion=0.1
code/labelled+line:true:true=0.1 code/is:labelled:tier:name=0.1 code/labelled+twins:0=0.1 code/key:own=0.1
code/is:hinted:best1=0.1 code/withHeadline:7=0.1 code/tier:akin=0.1 code/key:akin=0.1 code/region:main=0.1
code/named:akin=0.1 code/labelled+order:3=0.1 code/in:linked:sku=0.1 reference#twins:3=0.1 money/next:end=0.1
money/is:classed:best1=0.1 money/region:aside=0.1 money/form:labelled=0.1 money/sign=0.1 items/digits:1=0.1
items/item:p=0.1 items/in:wrap=0.1 items/previousFilled:start=0.1 items/item:label=0.1 items/labelled+length:5=0.1
items/withHeadline:4=0.1 items/in:ingredients=0.1 items/valueOn:none=0.1 features#texts:1=0.1 journal#inTitle0:0=0.1
duration#order:1=0.1 series#sentence=0.1 tags#linked:0=0.1 tags#previous:whole:tight=0.1 review_count#twins:2=0.1
review_count#inNamedBox=0.1 review_count#after:1=0.1 illustrator#shown:1=0.1 illustrator#opensWithLink=0.1
prose/region:own=0.1 prose/is:classed:best3=0.1 description#texts:0=0.1 description#length:7=0.1
description#is:hinted:tier:label=0.1 engine#twins:4=0.1 price#fromHeadline:1=0.1 price#source:linked=0.1
price#key:linked=0.1 price#lead:other=0.1 price#lead:other:first=0.1 price#nextFilled=0.1 price#previous:whole=0.1
price#under:false:0=0.1 price#labelled+apart=0.1 stock/element=0.1 stock/named=0.1 stock/named:own=0.1
stock/named:whole=0.1 stock/is:classed:best1=0.1 sku#line:true:true=0.1 sku#within:p=0.1 sku#labelled+shown:1=0.1
sku#alsoShown:0=0.1 sku#previous:size:0=0.1 sku#in:linked:sku=0.1 ingredients#digits:1=0.1 ingredients#length:4=0.1
ingredients#fromHeadline:4=0.1 ingredients#in:regular=0.1 ingredients#in:standard=0.1 ingredients#overHeading=0.1
ingredients#in:format=0.1 ingredients#inNamedBox:whole=0.1 year#element=0.1 genre#counted:0=0.1 genre#withDigit:0=0.1
passages/texts:2=0.1 passages/labelled+digits:0=0.1 passages/previous:end=0.1 passages/in:center=0.1
passages/region:aside=0.1 passages/previousFilled=0.1 passages/in:body=0.1 passages/tag:ol=0.1
passages/previousFilled:name=0.1 passages/labelled+length:6=0.1 passages/holdsNamed:label=0.1 passages/under:true:2=0.1
passages/ofContent:3=0.1 paragraphs#length:8=0.1 instructions#length:6=0.1 instructions#is:hinted=0.1
instructions#in:center=0.1 instructions#nextFilled:start=0.1 instructions#under:true:0=0.1
instructions#under:false:0=0.1 instructions#previous:start:tight=0.1 instructions#labelled+next:unknown=0.1
publisher#in:title=0.1 place/fromHeadline:1=0.1 place/under:false:0=0.1 place/is:classed:tier:akin=0.1
location#form:whole=0.1 location#none=0.1 in:text=0.11 in:list=0.11 previous:end=0.11 in:builder=0.11
is:hinted:tier:own=0.11 inNamedBox:end=0.11 has:e=0.11 labelled+withHeadline:3=0.11 has:research=0.11 has:choose=0.11
self:label=0.11 in:fixed=0.11 has:support=0.11 in:middle=0.11 in:question=0.11 item:td=0.11 in:bread=0.11
title/is:classed:best0=0.11 title/is:hinted:best0=0.11 title/is:hinted:undefined=0.11 title/in:floating=0.11
title/in:non=0.11 title/inNamedBox:whole=0.11 title/in:copy=0.11 title/in:short=0.11 title#is:hinted:best0=0.11
title#in:floating=0.11 title#next:unknown=0.11 title#in:non=0.11 title#in:copy=0.11 title#in:short=0.11
name/key:whole:meta=0.11 name/covers:1=0.11 name/in:center=0.11 name/in:gap=0.11 name/in:weight=0.11
name/is:classed:tier:label=0.11 name/in:subheading=0.11 name/slotSame:all=0.11 author#texts:0=0.11 author#next:all=0.11
author#labelled+element=0.11 author#inNamed:end=0.11 author#counted:0=0.11 author#in:hover=0.11
author#lead:whole:first=0.11 author#in:url=0.11 author#in:recipe=0.11 date/in:item=0.11 date/in:header=0.11
date/in:inline=0.11 date/is:classed:best3=0.11 date/is:hinted:tier:own=0.11 date/tag:small=0.11 date#tag:time=0.11
date#in:inline=0.11 date#withHeadline:1=0.11 date#trail:other=0.11 date#lead:name=0.11 date#valueOn:none=0.11
term/has:blog=0.11 term/in:col=0.11 term/has:what=0.11 term/previous:whole=0.11 term/region:related=0.11
term/inTeaser=0.11 term/link:end=0.11 term/in:red=0.11 term/in:ancestor=0.11 term/labelled+next:some=0.11
phrase/sentence=0.11 phrase/previous:end=0.11 phrase/has:fitness=0.11 phrase/has:and=0.11 phrase/under:false:0=0.11
phrase/region:control=0.11 phrase/tag:h5=0.11 phrase/within:td=0.11 count/twins:1=0.11 count/labelled+form:whole=0.11
count/labelled+element=0.11 count/in:full=0.11 count/labelled+next:marked=0.11 measure/tier:own=0.11 team#in:info=0.11
updated#twins:4=0.11 image/named:start=0.11 category#form:whole=0.11 category#in:list=0.11 category#inTitle1:2=0.11
category#in:default=0.11 category#key:whole:linked=0.11 category#labelled+apart=0.11 category#in:description=0.11
category#in:ancestor=0.11 status#likeTitle:0=0.11 phone/is:classed:tier:name=0.11 phone#is:classed=0.11 phone#link=0.11
phone#link:whole=0.11 phone#link:name=0.11 brand#in:text=0.11 brand#length:1=0.11 brand#previous:marked=0.11
code/in:info=0.11 code/twins:3=0.11 code/inNamed:end=0.11 code/fromHeadline:7=0.11 reference#within:p=0.11
reference#line:false:true=0.11 money/is:plain=0.11 money/is:plain:undefined=0.11 money/previous:marked=0.11
money/key:own=0.11 money/is:hinted:best2=0.11 money/named:start=0.11 items/length:2=0.11 items/inHeadline=0.11
items/labelled+length:3=0.11 items/inCard=0.11 items/source:linked=0.11 items/linked:nth:0=0.11 items/key:linked=0.11
items/key:whole:linked=0.11 items/linked:depth:0=0.11 items/item:a=0.11 items/inNamed:name=0.11 items/under:true:1=0.11
items/in:normal=0.11 items/has:zucchini=0.11 features#covers:all=0.11 review_count#form:whole=0.11
review_count#element=0.11 review_count#next:other=0.11 review_count#form:declared=0.11 review_count#order:3=0.11
review_count#before:1=0.11 episodes#shown:1=0.11 illustrator#words:1=0.11 illustrator#next:other:loose=0.11
time/valueOn:some=0.11 prose/named:end=0.11 prose/named:own=0.11 prose/next=0.11 prose/next:all=0.11
prose/previous=0.11 prose/inCard=0.11 prose/in:block=0.11 prose/inNamed=0.11 prose/tier:label=0.11
prose/inNamedBox:name=0.11 prose/inNamed:whole=0.11 prose/in:details=0.11 prose/labelled+inSummary=0.11
description#named:name=0.11 description#in:block=0.11 description#inNamed:own=0.11 description#in:details=0.11
description#echo:state=0.11 description#length:8=0.11 venue#none=0.11 country#digits:0=0.11 country#slotOn:all=0.11
organizer#fromHeadline:0=0.11 price#key:inside=0.11 price#key:inside:meta=0.11 sku#is:plain=0.11
sku#is:plain:undefined=0.11 sku#labels:1=0.11 sku#labelled+order:1=0.11 number/order:2=0.11 ingredients#tag:p=0.11
ingredients#labelled+length:3=0.11 ingredients#labelled+twins:0=0.11 ingredients#counted:1=0.11
ingredients#labelled+inSummary=0.11 ingredients#has:zucchini=0.11 genre#is:classed=0.11 genre#tier:own=0.11
genre#form:declared=0.11 genre#key=0.11 genre#items:1=0.11 genre#labels:0=0.11 genre#linked:2=0.11 genre#link=0.11
passages/againstLinked=0.11 passages/length:5=0.11 passages/line:false:true=0.11 passages/previous:all=0.11
passages/previous:size:1=0.11 passages/previous:loose=0.11 passages/in:block=0.11 passages/lines:true=0.11
passages/in:col=0.11 passages/is:hinted:tier:label=0.11 passages/in:recipe=0.11 paragraphs#line:true:true=0.11
paragraphs#in:standard=0.11 paragraphs#covers:2=0.11 instructions#againstLinked=0.11 instructions#in:page=0.11
instructions#labelled+element=0.11 instructions#in:paragraph=0.11 instructions#in:recipe=0.11
publisher#under:false:false=0.11 next:name=0.12 next:other=0.12 inTitle1:1=0.12 itemLength:2=0.12 unseen:0=0.12
in:items=0.12 in:meta:time=0.12 in:article=0.12 in:sticky=0.12 in:bold=0.12 in:start=0.12 labelled+length:4=0.12
labelled+tag:em=0.12 has:consulting=0.12 in:vertical=0.12 has:events=0.12 in:semibold=0.12 self:akin=0.12 in:short=0.12
labelled+fromHeadline:-4=0.12 slotSame:some=0.12 title/key:name=0.12 title/opensWithLabel=0.12 title/under:false:0=0.12
title/in:outline=0.12 title#form:whole=0.12 title#inTitle0:2=0.12 title#labelled+capitals=0.12 title#inNamedBox=0.12
title#in:outline=0.12 name/twins:2=0.12 name/form:declared=0.12 name/in:mod=0.12 name/link:whole=0.12
name/in:detail=0.12 name/in:auto=0.12 name/labelled+line:false:true=0.12 name/within:h2=0.12 name/self:akin=0.12
name/labelled+tag:h3=0.12 name/in:subhead=0.12 name/in:book=0.12 name/has:david=0.12 author#length:3=0.12
author#next:name=0.12 author#is:classed:best2=0.12 author#covers:1=0.12 author#opensWithLabel=0.12
author#labelled+next=0.12 author#icon:label=0.12 author#in:subheading=0.12 date/withHeadline:1=0.12 date/within:p=0.12
date/digits:3=0.12 date/labelled+comma=0.12 date/labelled+next:other=0.12 date#in:item=0.12 date#fromHeadline:2=0.12
date#bare=0.12 date#rivals:3=0.12 date#named:start=0.12 date#lead=0.12 date#lead:first=0.12
date#labelled+firstTwin=0.12 date#year=0.12 date#goesOn=0.12 term/in:box=0.12 term/is:classed=0.12 term/twins:1=0.12
term/labelled+words:1=0.12 term/hasSite=0.12 term/items:1=0.12 term/in:max=0.12 term/previous:size:0=0.12
term/link:inside=0.12 term/has:tools=0.12 term/has:security=0.12 term/state:depth:0=0.12 phrase/in:type=0.12
phrase/lines:false=0.12 phrase/alsoShown:0=0.12 phrase/icon=0.12 phrase/icon:own=0.12 phrase/lead=0.12
phrase/lead:first=0.12 phrase/previous:inside=0.12 phrase/in:head=0.12 phrase/previous:inside:loose=0.12
count/line:false:false=0.12 count/previous:name=0.12 count/labelled+line:true:false=0.12
measure/is:labelled:tier:own=0.12 measure/inNamed:whole=0.12 team#likeTitle:3=0.12 image/hasSite=0.12
image/in:media=0.12 image/width:5=0.12 image/in:featured=0.12 image#fromHeadline:0=0.12 image#named:inside=0.12
image#is:hinted:best1=0.12 image#in:media=0.12 image#in:featured=0.12 category#in:main=0.12 category#in:header=0.12
category#is:hinted:best0=0.12 category#previous=0.12 category#inTitle0:1=0.12 category#inNamed:inside=0.12
category#has:what=0.12 performer#lines:false=0.12 width#fits:times0=0.12 phone/seen:0=0.12 brand#is:plain=0.12
brand#is:plain:undefined=0.12 brand#twins:1=0.12 code/is:plain:best1=0.12 code/source:attribute=0.12
code/attribute:depth:0=0.12 code/key:attribute=0.12 money/length:1=0.12 money/form:declared=0.12 money/key=0.12
money/key:whole=0.12 money/source:meta=0.12 money/meta:depth:0=0.12 money/meta:nth:0=0.12 money/key:meta=0.12
money/holdsNamed:own=0.12 items/next:other=0.12 items/alsoShown:0=0.12 items/labelled+words:3=0.12 email/shown:1=0.12
email/rivals:1=0.12 old_price#none=0.12 duration#after:1=0.12 review_count#fromHeadline:5=0.12
review_count#is:hinted:tier:name=0.12 review_count#next:other:loose=0.12 review_count#form:match=0.12
episodes#order:1=0.12 illustrator#lines:false=0.12 illustrator#is:plain=0.12 illustrator#is:plain:undefined=0.12
prose/comma=0.12 prose/next:tight=0.12 prose/named:whole=0.12 prose/length:7=0.12 prose/in:recipe=0.12
description#next:other=0.12 description#hasSite=0.12 description#next:size:0=0.12 description#previous:tight=0.12
description#next:control=0.12 description#inNamedBox:whole=0.12 description#in:recipe=0.12 organizer#slotOn:none=0.12
price#form:whole=0.12 price#lines:false=0.12 price#comma=0.12 price#length:1=0.12 price#inNamed:end=0.12
price#digits:3=0.12 price#previous:some=0.12 price#sign=0.12 price#toBuying:3=0.12 stock/capitals=0.12
stock/inCard=0.12 sku#named=0.12 sku#labelled+region:own=0.12 sku#source:linked=0.12 sku#key:linked=0.12
sku#key:whole:linked=0.12 sku#fits:3=0.12 sku#tier:label=0.12 sku#labelled+order:3=0.12 number/attribute:nth:0=0.12
rating#element=0.12 ingredients#labelled+element=0.12 ingredients#words:3=0.12 ingredients#fromHeadline:3=0.12
ingredients#is:hinted:tier:own=0.12 ingredients#labelled+likeTitle:1=0.12 ingredients#under:true:1=0.12
ingredients#labelled+comma=0.12 ingredients#labelled+words:3=0.12 ingredients#in:normal=0.12 year/seen:0=0.12
genre#key:whole=0.12 genre#unseen:0=0.12 genre#opensWithLink=0.12 genre#labelled+next:other=0.12
passages/region:own=0.12 passages/comma=0.12 passages/previous:end:loose=0.12 passages/twins:3=0.12
passages/inNamed=0.12 passages/under:true:0=0.12 passages/previous:control=0.12 passages/ofContent:6=0.12
passages/ofContent:4=0.12 paragraphs#is:plain:tier:name=0.12 paragraphs#previous:unknown=0.12
instructions#named:end=0.12 instructions#line:false:true=0.12 instructions#seen:3=0.12 publisher#seen:0=0.12
place/tag:p=0.12 place/is:labelled:tier:own=0.12 location#previous:all=0.12 capitals=0.13 in:box=0.13 asHeadline=0.13
in:field=0.13 previous=0.13 previous:all=0.13 in:meta:article=0.13 in:meta:published=0.13 in:mod=0.13
labelled+after:0=0.13 under:true:false=0.13 labelled+apart=0.13 in:light=0.13 link:name=0.13 in:head=0.13
has:travel=0.13 labelled+next:loose=0.13 labelled+fromHeadline:-1=0.13 under:true:2=0.13 in:listing=0.13 has:usa=0.13
in:wprm=0.13 title/named:end=0.13 title/is:classed:tier:name=0.13 title/length:6=0.13 title/inNamedBox=0.13
title/next:unknown=0.13 title/labelled+next:unknown=0.13 title#in:main=0.13 title#length:4=0.13 title#source:part=0.13
name/in:author=0.13 name/tier:name=0.13 name/in:list=0.13 name/inTitle1:1=0.13 name/in:hover=0.13
name/inNamedBox:end=0.13 name/lead:whole:first=0.13 name/holdsNamed:start=0.13 name/next:whole:even=0.13
name/labelled+tag:em=0.13 name/item:td=0.13 name/has:ryan=0.13 author#line:true:true=0.13 author#in:author=0.13
author#fromHeadline:2=0.13 author#in:column=0.13 author#in:auto=0.13 author#lead:between=0.13 author#has:david=0.13
date/fromHeadline:2=0.13 date/withHeadline:3=0.13 date/previous:own=0.13 date/previous:label=0.13 date#in:content=0.13
term/in:info=0.13 term/opensTitle1=0.13 term/in:page=0.13 term/labelled+lines:false=0.13 term/previous:size:4=0.13
term/linked:2=0.13 term/in:single=0.13 term/in:gap=0.13 term/state:depth:1=0.13 term/holdsNamed:whole=0.13
term/labelled+next:all=0.13 phrase/named=0.13 phrase/is:hinted:best1=0.13 phrase/has:your=0.13 phrase/in:margin=0.13
phrase/under:true:true=0.13 phrase/in:listing=0.13 count/labelled+line:true:true=0.13 count/form:declared=0.13
count/inNamedBox:end=0.13 count/labelled+apart=0.13 count/labelled+next=0.13 count/none=0.13 measure/self=0.13
measure/divided=0.13 measure/inNamed:own=0.13 team#inTitle0:1=0.13 team#none=0.13 image/comma=0.13 image/in:list=0.13
image#in:list=0.13 image#inNamed=0.13 category#length:2=0.13 category#region:own=0.13 category#in:box=0.13
category#has:blog=0.13 category#withHeadline:3=0.13 category#under:true:0=0.13 performer#form:whole=0.13
performer#texts:1=0.13 performer#next:unknown=0.13 phone/apart=0.13 phone/tag:a=0.13 brand#seen:0=0.13
brand#fromHeadline:-1=0.13 code/seen:0=0.13 money/source:linked=0.13 money/key:linked=0.13 money/nextFilled=0.13
money/labelled+next:other=0.13 money/within:td=0.13 items/labelled+element=0.13 items/labelled+twins:0=0.13
items/labelled+likeTitle:1=0.13 items/in:product=0.13 email/words:1=0.13 email/fits:3=0.13 tags#previous:own=0.13
review_count#words:1=0.13 review_count#rivals:3=0.13 review_count#order:2=0.13 review_count#digits:3=0.13
review_count#inNamedBox:name=0.13 review_count#rivals:4=0.13 opening_hours#none=0.13 illustrator#seen:0=0.13
format#capitals=0.13 format#texts:0=0.13 format#element=0.13 time/afterNumber=0.13 prose/apart=0.13
prose/is:hinted:tier:label=0.13 prose/length:8=0.13 description#tag:li=0.13 description#length:6=0.13
description#inNamed:inside=0.13 description#withHeadline:2=0.13 description#tag:h3=0.13 country#seen:0=0.13
country#lines:false=0.13 country#in:content=0.13 price#inSummary=0.13 number/comma=0.13 number/length:1=0.13
rating#in:rating=0.13 genre#capitals=0.13 genre#previous:size:0=0.13 genre#labelled+next:other:loose=0.13
passages/digits:2=0.13 passages/twins:4=0.13 passages/firstTwin=0.13 passages/fromHeadline:3=0.13
passages/inNamedBox:end=0.13 passages/seen:3=0.13 passages/within:ol=0.13 passages/under:false:0=0.13
passages/in:entry=0.13 passages/labelled+next:unknown=0.13 paragraphs#unseen:0=0.13 paragraphs#texts:4=0.13
paragraphs#inNamedPart:whole=0.13 instructions#is:classed:tier:name=0.13 instructions#twins:4=0.13
instructions#next:other=0.13 instructions#twins:3=0.13 instructions#holdsNamed:end=0.13 instructions#itemLength:4=0.13
instructions#unseen:2=0.13 instructions#items:4=0.13 instructions#ofContent:3=0.13 publisher#previous:whole=0.13
publisher#under:false:0=0.13 place/labelled+form:whole=0.13 location#twins:0=0.13 likeTitle:1=0.14 in:default=0.14
lower=0.14 in:width=0.14 in:modal=0.14 in:active=0.14 under:false:false=0.14 region:main=0.14 labelled+form:byline=0.14
in:event=0.14 labelled+shown:3=0.14 has:forum=0.14 in:carousel=0.14 in:steps=0.14 has:gaming=0.14 title/form:whole=0.14
title/digits:1=0.14 title/in:fixed=0.14 title/source:labelled=0.14 title#in:fixed=0.14 title#within:h1=0.14
name/words:1=0.14 name/is:hinted:best0=0.14 name/labelled+digits:0=0.14 name/labelled+likeTitle:0=0.14
name/labelled+region:own=0.14 name/labelled+withHeadline:7=0.14 name/lead:own=0.14 name/in:decoration=0.14
author#within:p=0.14 author#inNamed:name=0.14 author#icon:end=0.14 author#in:detail=0.14 author#item:strong=0.14
author#labelled+next:own=0.14 author#in:weight=0.14 author#labelled+next:loose=0.14 author#in:decoration=0.14
date/echo:attribute=0.14 date/valueOn:none=0.14 date#texts:0=0.14 date#region:own=0.14 date#is:plain:best1=0.14
date#echo:attribute=0.14 term/in:inline=0.14 term/length:1=0.14 term/is:hinted:best0=0.14
term/previous:whole:tight=0.14 term/labelled+tag:p=0.14 term/item:td=0.14 phrase/asHeadline=0.14
phrase/source:linked=0.14 phrase/key=0.14 phrase/key:own=0.14 phrase/in:sub=0.14 phrase/inNamedPart=0.14
phrase/in:content=0.14 phrase/in:full=0.14 phrase/fromHeadline:7=0.14 phrase/labelled+tag:li=0.14
phrase/inNamedPart:own=0.14 phrase/valueOn:none=0.14 count/labelled+texts:0=0.14 count/labelled+lines:false=0.14
count/previous:all=0.14 count/is:labelled=0.14 count/is:labelled:best0=0.14 count/fromHeadline:6=0.14
count/precedes:(=0.14 measure/previous:whole:tight=0.14 measure/labelled+next:all=0.14 image#is:plain=0.14
category#echo:meta=0.14 category#in:single=0.14 category#in:gap=0.14 category#under:true:false=0.14
category#link:start=0.14 performer#element=0.14 performer#region:own=0.14 performer#in:content=0.14 phone/link=0.14
phone/link:whole=0.14 phone/link:name=0.14 brand#under:false:false=0.14 code/is:hinted:tier:name=0.14
code/labels:1=0.14 code/lead:whole=0.14 code/lead:whole:first=0.14 code/labelled+order:1=0.14 money/lead:other=0.14
money/lead:other:first=0.14 items/tag:p=0.14 items/unseen:0=0.14 items/fromHeadline:3=0.14 items/is:hinted:best1=0.14
items/inNamedBox=0.14 items/overHeading=0.14 items/inNamedBox:whole=0.14 salary#none=0.14 tags#covers:all=0.14
review_count#texts:1=0.14 review_count#fits:3=0.14 episodes#fromHeadline:4=0.14 illustrator#form:whole=0.14
prose/texts:0=0.14 prose/withHeadline:2=0.14 description#echo:linked=0.14 description#words:4=0.14
description#next:end=0.14 description#previous:all=0.14 organizer#likeTitle:0=0.14 price#labelled+twins:0=0.14
sku#length:2=0.14 rating#named:end=0.14 ingredients#item:b=0.14 ingredients#under:false:2=0.14
ingredients#item:label=0.14 year/element=0.14 genre#item:a=0.14 passages/in:custom=0.14 passages/length:6=0.14
passages/itemLength:4=0.14 passages/nextFilled:start=0.14 passages/unseen:2=0.14 passages/previous:start:tight=0.14
passages/withHeadline:4=0.14 passages/in:constrained=0.14 paragraphs#digits:1=0.14 paragraphs#named:inside=0.14
paragraphs#is:plain:best1=0.14 paragraphs#inContent:3=0.14 instructions#next:other:loose=0.14
instructions#inNamed:start=0.14 instructions#in:constrained=0.14 instructions#none=0.14 publisher#fromHeadline:0=0.14
location#comma=0.14 inTitle0=0.15 in:main=0.15 in:element=0.15 is:hinted:tier:name=0.15 fromHeadline:3=0.15
self:start=0.15 link:own=0.15 in:display=0.15 state:depth:1=0.15 next:other:even=0.15 labelled+within:em=0.15
previous:inside:loose=0.15 in:tag=0.15 in:summary=0.15 in:weight=0.15 inNamedBox:whole=0.15 in:transition=0.15
alsoShown:3=0.15 in:crumb=0.15 follows:(=0.15 in:attribute:item=0.15 slotOn:all=0.15 title/words:4=0.15
title/in:none=0.15 title/under:false:false=0.15 title/labelled+next=0.15 title/labelled+next:whole=0.15
title/labelled+next:all=0.15 title/labelled+next:marked=0.15 title/labelled+next:label=0.15 title#label=0.15
title#inTitle1:3=0.15 title#in:none=0.15 name/in:item=0.15 name/form:list=0.15 name/icon:inside=0.15
name/has:choose=0.15 name/in:authors=0.15 name/labelled+next:loose=0.15 name/has:support=0.15 name/has:homemade=0.15
author#labels:1=0.15 author#icon:inside=0.15 author#key:whole:meta=0.15 author#inNamedBox:end=0.15 author#in:gap=0.15
author#has:choose=0.15 author#in:authors=0.15 author#labelled+next:end:loose=0.15 author#has:homemade=0.15
author#slotOn:all=0.15 author#slotOn:none=0.15 date/in:author=0.15 date/bare=0.15 date#previous:marked=0.15
date#source:meta=0.15 date#meta:depth:0=0.15 date#meta:nth:0=0.15 date#key:meta=0.15 date#named:inside=0.15
date#labelled+next:other:loose=0.15 term/in:row=0.15 term/inNamed:whole=0.15 term/has:insights=0.15 term/in:tags=0.15
term/labelled+apart=0.15 phrase/previous:marked=0.15 phrase/key:whole=0.15 phrase/key:linked=0.15
phrase/key:whole:linked=0.15 phrase/inNamed:end=0.15 phrase/lead:whole=0.15 phrase/lead:whole:first=0.15
phrase/is:plain:tier:own=0.15 count/in:list=0.15 count/source:attribute=0.15 count/attribute:depth:0=0.15
count/named:start=0.15 count/labelled+after:0=0.15 count/trail=0.15 count/labelled+within:a=0.15 count/precedes:)=0.15
measure/labelled+texts:0=0.15 measure/labelled+next:loose=0.15 updated#is:plain:best3=0.15 image/in:box=0.15
image/fromHeadline:0=0.15 image/in:img=0.15 image/in:body=0.15 image#in:box=0.15 image#inNamedPart:name=0.15
image#in:img=0.15 image#in:body=0.15 image#alsoShown:2=0.15 image#none=0.15 category#twins:2=0.15
category#fromHeadline:-1=0.15 category#in:inline=0.15 category#previous:other=0.15 category#state:depth:1=0.15
phone/likeTitle:0=0.15 phone/is:classed=0.15 phone/is:classed:best1=0.15 phone/inNamed=0.15
brand#labelled+line:false:true=0.15 money/key:inside=0.15 money/key:inside:meta=0.15 money/labelled+firstTwin=0.15
money/labelled+next:other:loose=0.15 items/next:other:loose=0.15 items/items:3=0.15 items/inNamedBox:end=0.15
items/labelled+inSummary=0.15 experience#none=0.15 review_count#twins:1=0.15 illustrator#digits:0=0.15
format#next:other:loose=0.15 time/seen:0=0.15 time/colon=0.15 prose/named:name=0.15 prose/in:default=0.15
prose/inNamed:own=0.15 prose/echo:state=0.15 description#length:5=0.15 description#in:default=0.15
price#labelled+likeTitle:0=0.15 price#holdsNamed=0.15 sku#linked:depth:0=0.15 number/within:a=0.15
ingredients#opensTitle1=0.15 year/order:0=0.15 genre#labelled+form:list=0.15 passages/bare=0.15
passages/labelled+element=0.15 passages/form:list=0.15 passages/inNamed:start=0.15 passages/itemLength:5=0.15
paragraphs#fromHeadline:4=0.15 instructions#sentence=0.15 instructions#texts:2=0.15 instructions#inCard=0.15
instructions#fromHeadline:6=0.15 instructions#withDigit:2=0.15 instructions#previous:size:0=0.15
publisher#labelled+next:other=0.15 publisher#slotSame:none=0.15 place/form:whole=0.15 place/is:classed:best0=0.15
place/is:classed:tier:own=0.15 place/texts:1=0.15 location#divided=0.15 named:name=0.16 labelled+region:promotion=0.16
inTitle0:1=0.16 in:sub=0.16 in:state:name=0.16 labelled+next:all=0.16 labelled+next:inside:tight=0.16 in:simple=0.16
fits:times2=0.16 title/inNamed:start=0.16 title#is:classed:best0=0.16 title#likeTitle:1=0.16 title#in:wrap=0.16
name/tag:a=0.16 name/inTitle0:1=0.16 name/key:end=0.16 name/in:subtitle=0.16 name/labelled+firstTwin=0.16
name/labelled+next:unknown=0.16 name/has:europe=0.16 author#words:1=0.16 author#inNamed:inside=0.16
author#nextFilled=0.16 author#lead:name=0.16 date/texts:0=0.16 date/region:own=0.16 date/source:meta=0.16
date/meta:depth:0=0.16 date/meta:nth:0=0.16 date/key:meta=0.16 date/fits:3=0.16 date/is:plain:best1=0.16
date/trail:other=0.16 date/named:start=0.16 date/goesOn=0.16 date#in:header=0.16 date#is:classed:best2=0.16
date#earliest=0.16 term/length:2=0.16 term/region:navigation=0.16 term/unseen:0=0.16 term/has:us=0.16 term/in:img=0.16
term/in:breadcrumb=0.16 term/link=0.16 term/inNamedBox:word=0.16 term/has:is=0.16 term/has:product=0.16
term/has:health=0.16 term/has:tech=0.16 phrase/likeTitle:1=0.16 phrase/previous=0.16 phrase/twins:3=0.16
phrase/icon:inside=0.16 phrase/tag:button=0.16 phrase/labelled+fromHeadline:0=0.16 count/named=0.16
count/line:false:true=0.16 count/is:hinted:best2=0.16 count/goesOn=0.16 measure/previous:unknown=0.16
measure/after:1=0.16 image/named:inside=0.16 image/is:hinted:best1=0.16 image/in:col=0.16 image/in:hidden=0.16
image/in:entry=0.16 image#in:col=0.16 image#in:hidden=0.16 image#in:entry=0.16 category#has:is=0.16
category#has:all=0.16 performer#in:item=0.16 brand#region:own=0.16 code/is:classed=0.16 code/tier:own=0.16
money/labelled+likeTitle:0=0.16 money/under:false:0=0.16 items/is:hinted:tier:own=0.16 items/labelled+comma=0.16
features#item:li=0.16 duration#lines:false=0.16 duration#twins:0=0.16 review_count#inNamedBox:end=0.16
director#none=0.16 format#words:1=0.16 prose/in:has=0.16 prose/length:5=0.16 prose/words:4=0.16 prose/length:6=0.16
prose/hasSite=0.16 prose/next:size:0=0.16 prose/previous:tight=0.16 prose/next:control=0.16
prose/labelled+next:other=0.16 prose/labelled+next:other:loose=0.16 description#region:header=0.16
description#in:has=0.16 description#element=0.16 description#named=0.16 description#previous:name=0.16
country#texts:0=0.16 availability#twins:0=0.16 sku#is:classed:best0=0.16 sku#previous:tight=0.16
rating#fromHeadline:1=0.16 ingredients#length:3=0.16 ingredients#region:aside=0.16 ingredients#link=0.16
ingredients#region:undefined=0.16 genre#is:classed:best0=0.16 passages/items:3=0.16 paragraphs#likeTitle:1=0.16
instructions#apart=0.16 instructions#withHeadline:5=0.16 instructions#colon=0.16 publisher#previous=0.16
publisher#previous:marked=0.16 publisher#previous:all=0.16 inTitle0:2=0.17 labelled+twins:0=0.17 fits:2=0.17
inNamed:own=0.17 follows:,=0.17 lead:first=0.17 under:true:0=0.17 in:max=0.17 within:h2=0.17 labelled+shown:2=0.17
previous:whole:even=0.17 file:webp=0.17 labelled+withHeadline:1=0.17 title/label=0.17 title/is:hinted:tier:akin=0.17
name/is:classed:best0=0.17 name/fromHeadline:0=0.17 name/lines:true=0.17 name/region:aside=0.17 name/next:unknown=0.17
name/labelled+next:end:loose=0.17 name/under:true:true=0.17 name/labelled+region:undefined=0.17 name/lead:between=0.17
name/valueOn:all=0.17 author#is:classed:tier:name=0.17 author#in:list=0.17 author#is:plain:best1=0.17
author#linked:0=0.17 author#in:subtitle=0.17 author#labelled+region:aside=0.17 author#holdsNamed:start=0.17
author#under:false:4=0.17 author#nextFilled:name=0.17 author#inNamedBox:label=0.17 date/lead=0.17 date/lead:first=0.17
date/labelled+firstTwin=0.17 term/labels:0=0.17 term/holdsNamed:own=0.17 term/itemLength:1=0.17 term/icon:word=0.17
term/source:state=0.17 phrase/opensTitle0=0.17 phrase/twins:4=0.17 phrase/labelled+lines:false=0.17
phrase/tag:strong=0.17 phrase/under:true:2=0.17 count/is:hinted:tier:name=0.17 count/previous:marked=0.17
count/inNamedBox:name=0.17 count/attribute:nth:0=0.17 count/previous:tight=0.17 count/follows:(=0.17
measure/self:other=0.17 team#inTitle0=0.17 image/in:main=0.17 image/inNamed=0.17 image#in:main=0.17
image#fromHeadline:3=0.17 image#inNamed:own=0.17 category#in:page=0.17 category#is:hinted:tier:own=0.17
category#has:product=0.17 category#has:health=0.17 performer#in:header=0.17 performer#twins:0=0.17 brand#digits:0=0.17
code/in:container=0.17 code/is:classed:tier:own=0.17 code/named:inside=0.17 code/named:label=0.17
money/named:label=0.17 money/echo:state=0.17 items/likeTitle:0=0.17 items/region:aside=0.17 items/under:false:2=0.17
duration#texts:0=0.17 tags#previous:size:0=0.17 review_count#region:own=0.17 price_range#none=0.17
episodes#texts:0=0.17 episodes#lines:false=0.17 illustrator#twins:2=0.17 illustrator#is:plain:best3=0.17
prose/tag:li=0.17 prose/next:other=0.17 prose/inNamed:inside=0.17 prose/tag:h3=0.17 prose/inNamedBox:whole=0.17
country#slotSame:none=0.17 number/seen:0=0.17 rating#echo:linked=0.17 ingredients#words:2=0.17
ingredients#next:other=0.17 ingredients#items:3=0.17 ingredients#under:false:1=0.17 passages/apart=0.17
passages/fromHeadline:5=0.17 passages/previous:name=0.17 passages/previous:unknown=0.17 paragraphs#withDigit:0=0.17
publisher#digits:0=0.17 publisher#labelled+line:false:true=0.17 publisher#valueOn:none=0.17 place/named:own=0.17
in:name=0.18 sentences:2=0.18 in:row=0.18 in:img=0.18 rivals:2=0.18 labelled+tag:h2=0.18 holdsNamed:start=0.18
in:tags=0.18 item:label=0.18 labelled+fromHeadline:-3=0.18 labelled+next:inside=0.18 labelled+next:even=0.18
title/is:plain=0.18 title/bare=0.18 title/labelled+element=0.18 title/source:part=0.18 title/in:primary=0.18
title/in:state:name=0.18 title#in:primary=0.18 title#region:main=0.18 name/is:hinted=0.18 name/is:classed:best2=0.18
name/inNamed:name=0.18 name/nextFilled=0.18 name/item:strong=0.18 name/labelled+fromHeadline:1=0.18
name/inNamedBox:label=0.18 name/in:semibold=0.18 author#inTitle1=0.18 author#likeTitle:1=0.18 author#likeTitle:2=0.18
author#in:center=0.18 author#region:aside=0.18 author#within:a=0.18 author#previous:tight=0.18 date/echo:meta=0.18
date/previous:marked=0.18 date/in:meta:time=0.18 date/rivals:4=0.18 date/none=0.18 date#fromHeadline:-2=0.18
date#withHeadline:2=0.18 term/inAddress=0.18 term/has:all=0.18 term/link:start=0.18 phrase/inNamedPart:end=0.18
phrase/in:tags=0.18 count/next:other=0.18 count/previous:whole:tight=0.18 count/labelled+length:0=0.18
measure/is:classed:best3=0.18 measure/under:false:0=0.18 updated#is:classed:tier:own=0.18 updated#key:own=0.18
image#is:hinted:undefined=0.18 image#inNamedPart=0.18 image#inNamedPart:end=0.18 image#inNamed:start=0.18
category#words:1=0.18 category#tag:li=0.18 category#in:breadcrumb=0.18 category#link:own=0.18
category#key:whole:state=0.18 category#previous:some=0.18 performer#likeTitle:0=0.18 warranty#none=0.18
version#none=0.18 money/previous:whole=0.18 money/labelled+line:true:false=0.18 items/words:2=0.18
items/is:hinted:best0=0.18 episodes#before:1=0.18 illustrator#fromHeadline:3=0.18 prose/previous:all=0.18
prose/in:start=0.18 prose/in:wprm=0.18 description#previous:end=0.18 description#fromHeadline:3=0.18
description#in:start=0.18 description#in:wprm=0.18 country#form:whole=0.18 country#likeTitle:0=0.18
price#inTitle0:0=0.18 price#key:whole:linked=0.18 sku#seen:0=0.18 number/tier:label=0.18 number/is:plain:best3=0.18
rating#is:plain=0.18 rating#is:plain:undefined=0.18 ingredients#againstLinked=0.18 ingredients#previous:other:even=0.18
ingredients#next:other:loose=0.18 ingredients#link:own=0.18 ingredients#labelled+length:4=0.18
ingredients#in:ingredients=0.18 genre#covers:all=0.18 passages/colon=0.18 passages/holdsNamed:end=0.18
passages/inNamedBox=0.18 passages/inContent:3=0.18 paragraphs#is:plain=0.18 paragraphs#comma=0.18
instructions#named=0.18 instructions#labelled+likeTitle:0=0.18 publisher#slotOn:some=0.18 labelled+withHeadline:5=0.19
labelled+region:own=0.19 is:labelled:tier:own=0.19 key:whole=0.19 has:private=0.19 in:required=0.19 in:cat=0.19
labelled+next:end:loose=0.19 inNamedBox:akin=0.19 has:europe=0.19 ofContent:2=0.19 title/is:plain:undefined=0.19
title/length:5=0.19 title/tier:akin=0.19 title/in:recipes=0.19 title#in:state:name=0.19 title#in:recipes=0.19
name/in:name=0.19 name/fromHeadline:1=0.19 name/labelled+twins:1=0.19 name/region:footer=0.19 name/is:hinted:best1=0.19
name/next:size:0=0.19 name/echo:attribute=0.19 name/labelled+next:own=0.19 name/in:html=0.19
name/labelled+next:other:even=0.19 author#inTitle1:0=0.19 author#comma=0.19 author#previous:size:1=0.19
author#tag:h4=0.19 author#icon=0.19 author#labelled+fromHeadline:2=0.19 author#in:semibold=0.19
author#lead:end:between=0.19 date/ofOther=0.19 date/named:inside=0.19 date/form:match=0.19 term/in:post=0.19
term/fromHeadline:-3=0.19 term/region:undefined=0.19 term/has:events=0.19 phrase/echo:meta=0.19 phrase/length:4=0.19
phrase/words:3=0.19 phrase/within:figcaption=0.19 phrase/previous:end:tight=0.19 phrase/in:module=0.19
phrase/in:disc=0.19 count/fromHeadline:5=0.19 count/is:labelled:tier:label=0.19 measure/self:label=0.19
image/is:plain=0.19 image/alsoShown:2=0.19 category#comma=0.19 category#alsoShown:1=0.19 category#has:us=0.19
code/named:whole=0.19 money/inTitle0:0=0.19 money/named:inside=0.19 money/previous:tight=0.19 money/labelled+bare=0.19
items/opensTitle1=0.19 items/items:4=0.19 shipping#none=0.19 review_count#shown:1=0.19 episodes#region:own=0.19
illustrator#length:1=0.19 format#length:2=0.19 format#twins:3=0.19 format#fromHeadline:4=0.19 prose/element=0.19
prose/echo:linked=0.19 prose/next:end=0.19 description#key:name=0.19 price#inTitle0=0.19 number/named:end=0.19
number/line:false:false=0.19 number/before:0=0.19 number/in:rating=0.19 ingredients#none=0.19 year/slotOn:all=0.19
year/slotSame:none=0.19 genre#valueOn:none=0.19 passages/previous:size:0=0.19 passages/slotOn:none=0.19
paragraphs#firstTwin=0.19 paragraphs#linked:0=0.19 publisher#is:plain=0.19 publisher#is:plain:undefined=0.19
place/tier:own=0.19 labelled+capitals=0.2 previous:loose=0.2 is:plain:best2=0.2 labelled+tag:a=0.2 next:word=0.2
trail:start=0.2 within:h3=0.2 overLead:own=0.2 in:value=0.2 title/inTitle0:2=0.2 title#lead:other=0.2
title#lead:other:first=0.2 name/named:own=0.2 name/key:end:meta=0.2 author#next:size:0=0.2 author#nextFilled:inside=0.2
date/in:container=0.2 date/in:meta:published=0.2 date/withHeadline:2=0.2 date/labelled+next:other:loose=0.2
date#in:author=0.2 date#line:false:false=0.2 date#in:meta:published=0.2 date#in:meta:time=0.2 term/capitals=0.2
term/in:article=0.2 term/labelled+next:whole=0.2 term/has:travel=0.2 term/labelled+next:other:loose=0.2
phrase/likeTitle:0=0.2 phrase/in:box=0.2 phrase/tag:b=0.2 phrase/labelled+within:p=0.2 phrase/in:event=0.2
count/texts:1=0.2 measure/self:whole=0.2 measure/previous:whole=0.2 measure/under:false:false=0.2 measure/unit=0.2
team#asHeadline=0.2 team#fromHeadline:0=0.2 image#is:plain:undefined=0.2 category#previous:other:tight=0.2
category#fromHeadline:-3=0.2 category#previous:own=0.2 phone#tier:name=0.2 brand#opensTitle1=0.2
code/is:classed:tier:akin=0.2 code/none=0.2 money/inTitle0=0.2 money/previous:all=0.2 money/holdsNamed=0.2
items/fromHeadline:2=0.2 items/repeated:0=0.2 items/item:b=0.2 items/region:undefined=0.2 items/labelled+length:4=0.2
items/endsInLabel=0.2 duration#likeTitle:0=0.2 review_count#is:plain:best0=0.2 review_count#length:1=0.2
review_count#labelled+within:a=0.2 episodes#is:plain=0.2 episodes#is:plain:undefined=0.2 format#previous:other=0.2
time/labelled+line:false:true=0.2 prose/in:wrap=0.2 prose/next:label=0.2 description#in:wrap=0.2 price#element=0.2
availability#region:own=0.2 number/texts:0=0.2 number/lines:false=0.2 passages/inNamed:own=0.2
passages/inNamedPart:whole=0.2 instructions#inNamedBox=0.2 instructions#previous:whole:even=0.2
place/labelled+texts:0=0.2 location#tag:h2=0.2 location#opensWithLink=0.2 labelled+lines:false=0.21
key:whole:linked=0.21 likeTitle:2=0.21 inNamed=0.21 counted:2=0.21 in:gap=0.21 precedes:–=0.21 nextFilled:name=0.21
trail:label=0.21 lead:whole:between=0.21 title#alsoShown:0=0.21 title#source:state=0.21 title#key:state=0.21
name/tier:own=0.21 name/inNamed:inside=0.21 name/labelled+tag:b=0.21 name/valueOn:none=0.21 author#region:own=0.21
author#named:inside=0.21 author#form:site=0.21 author#source:site=0.21 author#inNamed=0.21 author#item:button=0.21
author#slotSame:all=0.21 date/is:plain=0.21 date/is:plain:undefined=0.21 date/fromHeadline:-2=0.21 date#key:end=0.21
term/key:own=0.21 term/lead=0.21 term/lead:whole=0.21 term/lead:first=0.21 term/lead:whole:first=0.21
phrase/within:li=0.21 phrase/digits:2=0.21 phrase/named:own=0.21 phrase/linked:nth:0=0.21
phrase/precedes:undefined=0.21 phrase/previous:tight=0.21 phrase/echo:attribute=0.21 count/follows:,=0.21
count/trail:whole=0.21 count/slotOn:all=0.21 measure/labelled+next:whole=0.21 team#tag:h2=0.21
image/inNamedPart:name=0.21 category#inTitle0=0.21 category#lines:false=0.21 category#opensTitle1=0.21
money/former=0.21 items/length:3=0.21 items/under:false:1=0.21 duration#term=0.21 review_count#labelled+form:match=0.21
illustrator#line:true:true=0.21 format#is:plain:best3=0.21 prose/named=0.21 prose/previous:name=0.21
description#is:hinted:best2=0.21 price#is:plain:best0=0.21 number/order:1=0.21 ingredients#tag:a=0.21
ingredients#endsInLabel=0.21 genre#previous:all=0.21 genre#labelled+twins:0=0.21 passages/likeTitle:0=0.21
passages/labelled+likeTitle:0=0.21 paragraphs#fromHeadline:3=0.21 paragraphs#items:5=0.21
instructions#under:true:false=0.21 instructions#labelled+next:other=0.21 instructions#labelled+next:other:loose=0.21
place/named:end=0.21 labelled+fromHeadline:3=0.22 labelled+comma=0.22 next:whole:even=0.22 width:5=0.22
overLead:marked=0.22 in:normal=0.22 title/likeTitle:1=0.22 title/under:false:4=0.22 title/labelled+inSummary=0.22
title#length:5=0.22 name/opensWithLink=0.22 name/nextFilled:name=0.22 name/holdsNamed:name=0.22 author#in:flex=0.22
author#previous:own=0.22 author#labelled+inSummary=0.22 date/in:meta:article=0.22 date#in:container=0.22
date#inNamed:end=0.22 date#region:aside=0.22 term/named:own=0.22 term/in:font=0.22 term/key=0.22
term/labelled+form:labelled=0.22 term/labelled+form:list=0.22 term/in:weight=0.22 term/labelled+next:akin=0.22
phrase/linked:depth:0=0.22 phrase/within:ol=0.22 count/is:plain:best0=0.22 count/labelled+region:own=0.22
count/labelled+twins:0=0.22 count/labelled+order:1=0.22 measure/tier:label=0.22 updated#form:match=0.22
image/fromHeadline:3=0.22 image/inNamed:own=0.22 image#width:7=0.22 image#altOfHeadline=0.22 image#width:6=0.22
image#region:main=0.22 category#previous:end=0.22 category#lead:other=0.22 category#lead:other:first=0.22
performer#line:true:true=0.22 performer#inCard=0.22 brand#tag:a=0.22 code/labelled+region:own=0.22
money/labelled+twins:0=0.22 money/labelled+apart=0.22 items/previous:other:even=0.22 items/link=0.22
features#is:hinted=0.22 duration#form:match=0.22 review_count#lines:false=0.22 review_count#line:true:true=0.22
review_count#echo:linked=0.22 episodes#form:match=0.22 format#twins:4=0.22 format#slotSame:none=0.22
time/labelled+region:own=0.22 time/tier:label=0.22 prose/region:header=0.22 description#texts:1=0.22
price#line:true:true=0.22 price#former=0.22 stock/twins:0=0.22 availability#rivals:0=0.22 sku#form:address=0.22
sku#source:address=0.22 number/echo:linked=0.22 rating#region:own=0.22 ingredients#likeTitle:0=0.22
ingredients#items:4=0.22 ingredients#slotOn:none=0.22 year/is:plain=0.22 year/is:plain:undefined=0.22
genre#labelled+element=0.22 passages/inNamedBox:start=0.22 paragraphs#slotOn:all=0.22 paragraphs#ofContent:5=0.22
instructions#inNamed:own=0.22 instructions#slotOn:none=0.22 instructions#inContent:0=0.22 place/twins:0=0.22
place/is:classed=0.22 place/none=0.22 tag:a=0.23 in:col=0.23 previous:whole=0.23 holdsNamed:label=0.23 link:start=0.23
labelled+within:h1=0.23 beforeBuying=0.23 in:tasty=0.23 title/in:has=0.23 title/fromHeadline:0=0.23
title/precedes:–=0.23 title/in:bold=0.23 title/in:description=0.23 title#in:has=0.23 title#precedes:–=0.23
title#in:bold=0.23 title#in:description=0.23 title#is:hinted:tier:label=0.23 name/likeTitle:3=0.23 name/tag:h4=0.23
name/previous:tight=0.23 author#likeTitle:3=0.23 author#labelled+tag:p=0.23 author#valueOn:all=0.23 date/firstTwin=0.23
date/key:own=0.23 date/is:classed:best2=0.23 date/lead:end=0.23 date/lead:end:first=0.23 date#is:plain=0.23
date#is:plain:undefined=0.23 date#in:meta:article=0.23 term/previous:loose=0.23 term/alsoShown:1=0.23
term/link:own=0.23 phrase/fromHeadline:5=0.23 count/in:row=0.23 count/before:1=0.23 measure/line:true:false=0.23
measure/labelled+next=0.23 category#line:false:false=0.23 category#inSummary=0.23 brand#within:p=0.23
brand#is:plain:best1=0.23 code/within:p=0.23 items/tier:name=0.23 items/covers:all=0.23 review_count#seen:0=0.23
review_count#line:false:true=0.23 review_count#precedes:)=0.23 format#region:own=0.23 format#previous:other:tight=0.23
prose/previous:end=0.23 prose/fromHeadline:3=0.23 prose/in:normal=0.23 description#words:5=0.23
description#in:normal=0.23 price#texts:0=0.23 availability#alsoShown:0=0.23 number/fromHeadline:1=0.23
number/icon:start=0.23 ingredients#named:end=0.23 ingredients#item:strong=0.23 ingredients#inNamedBox:own=0.23
passages/withHeadline:5=0.23 passages/fromHeadline:4=0.23 passages/is:plain:tier:name=0.23 passages/in:steps=0.23
paragraphs#covers:3=0.23 instructions#inNamedBox:start=0.23 instructions#in:steps=0.23 labelled+texts:0=0.24
linked:depth:0=0.24 file:undefined=0.24 previous:some=0.24 labelled+withHeadline:4=0.24 title/in:image=0.24
title/source:state=0.24 title/key:state=0.24 title#is:plain:best3=0.24 title#in:image=0.24 name/source:meta=0.24
name/meta:depth:0=0.24 name/meta:nth:0=0.24 name/key:meta=0.24 name/nextFilled:inside=0.24
author#labelled+fromHeadline:1=0.24 author#labelled+lines:true=0.24 date#sentence=0.24 term/previous:unknown=0.24
term/key:state=0.24 term/labelled+bare=0.24 term/labelled+length:1=0.24 term/valueOn:some=0.24 phrase/label=0.24
count/under:false:3=0.24 measure/echo:later=0.24 measure/echo:meta=0.24 team#inSummary=0.24 image/in:meta:og=0.24
image/is:hinted:undefined=0.24 image/inNamedPart=0.24 image/inNamedPart:end=0.24 image/inNamed:start=0.24
image/none=0.24 image#in:meta:og=0.24 category#key:whole=0.24 code/line:false:true=0.24 code/key:whole:attribute=0.24
code/rivals:0=0.24 money/key:whole:linked=0.24 items/counted:1=0.24 items/link:own=0.24 duration#before:0=0.24
review_count#follows:(=0.24 episodes#precedes:undefined=0.24 illustrator#region:own=0.24
time/is:labelled:tier:label=0.24 prose/texts:1=0.24 ingredients#twins:0=0.24 paragraphs#covers:4=0.24
instructions#length:5=0.24 instructions#fromHeadline:5=0.24 place/named:akin=0.24 linked:0=0.25 is:plain:tier:name=0.25
previous:tight=0.25 labelled+order:1=0.25 link:akin=0.25 inNamed:rival=0.25 stated=0.25 inContent:3=0.25
title/labelled+line:true:true=0.25 title/region:main=0.25 name/likeTitle:0=0.25 name/in:items=0.25 name/within:a=0.25
name/lead:end:between=0.25 author#digits:0=0.25 date/earliest=0.25 term/echo:meta=0.25 term/in:light=0.25
count/in:type=0.25 measure/bare=0.25 measure/labelled+next:label=0.25 image#key:end=0.25 image#key:end:meta=0.25
category#region:navigation=0.25 category#previous:unknown=0.25 code/attribute:nth:0=0.25 money/is:plain:best0=0.25
money/inNamed:end=0.25 items/againstLinked=0.25 items/slotOn:none=0.25 prose/key:name=0.25 prose/in:sub=0.25
prose/in:product=0.25 description#in:sub=0.25 description#in:product=0.25 bathrooms#valueOn:all=0.25
price#beforeBuying=0.25 sku#labelled+capitals=0.25 year/before:0=0.25 passages/item:li=0.25
passages/under:true:false=0.25 instructions#inNamed=0.25 place/tag:h2=0.25 place/opensWithLink=0.25
lead:whole:first=0.26 self:word=0.26 item:strong=0.26 previous:whole:tight=0.26 title/in:template=0.26
title#in:display=0.26 title#state:depth:1=0.26 title#key:whole:state=0.26 title#in:template=0.26 name/inTitle0=0.26
name/is:classed:tier:own=0.26 name/tag:p=0.26 name/tag:b=0.26 name/twins:1=0.26 author#is:hinted:tier:own=0.26
date/line:false:false=0.26 date/key:end=0.26 date/rivals:3=0.26 date#firstTwin=0.26 date#is:plain:best2=0.26
term/in:widget=0.26 term/linked:nth:0=0.26 phrase/echo:later=0.26 phrase/before:1=0.26 phrase/labelled+after:0=0.26
phrase/in:summary=0.26 count/withHeadline:8=0.26 count/valueOn:all=0.26 image/is:plain:undefined=0.26
image/in:hero=0.26 image#in:hero=0.26 category#in:post=0.26 category#key:name=0.26 performer#opensWithLabel=0.26
phone/tier:name=0.26 barcode/inTitle0=0.26 money/named=0.26 items/line:true:true=0.26 items/inNamedBox:own=0.26
prose/words:5=0.26 stock/region:own=0.26 passages/digits:1=0.26 passages/previous:whole:even=0.26
instructions#covers:all=0.26 location#named=0.26 inNamed:name=0.27 trail:name=0.27 title/lead:other=0.27
title/lead:other:first=0.27 title/in:tasty=0.27 title#in:tasty=0.27 name/named:inside=0.27 name/item:button=0.27
date/is:plain:best2=0.27 term/previous:end:loose=0.27 term/divided=0.27 term/source:linked=0.27
term/linked:depth:0=0.27 term/lead:other=0.27 term/lead:other:first=0.27 term/labelled+next=0.27
term/labelled+next:unknown=0.27 phrase/term=0.27 phrase/firstTwin=0.27 count/next:other:loose=0.27
measure/within:p=0.27 measure/region:footer=0.27 updated#tier:own=0.27 image/width:6=0.27 items/tag:a=0.27
episodes#twins:0=0.27 time/labelled+texts:0=0.27 time/labelled+lines:false=0.27 time/is:labelled=0.27
time/is:labelled:best0=0.27 price#linked:nth:0=0.27 ingredients#itemLength:2=0.27 passages/tag:p=0.27
passages/items:4=0.27 paragraphs#element=0.27 instructions#under:true:1=0.27 place/previous:own=0.27
labelled+form:whole=0.28 form:address=0.28 source:address=0.28 inNamedPart:end=0.28 title/line:true:false=0.28
title/state:depth:1=0.28 title/labelled+tag:td=0.28 author#withDigit:0=0.28 author#previous:some=0.28
date#fromHeadline:-1=0.28 date#key:end:meta=0.28 term/in:field=0.28 term/key:linked=0.28 term/is:classed:best1=0.28
term/state:nth:0=0.28 term/in:value=0.28 phrase/follows::=0.28 measure/before:0=0.28 image/width:7=0.28
image/in:active=0.28 image#alsoShown:1=0.28 image#in:active=0.28 brand#line:false:false=0.28 items/itemLength:3=0.28
prose/is:hinted:best2=0.28 description#next:other:loose=0.28 country#divided=0.28 price#firstTwin=0.28
price#echo:attribute=0.28 ingredients#line:true:true=0.28 paragraphs#ofContent:6=0.28 instructions#named:name=0.28
instructions#item:li=0.28 instructions#next:unknown=0.28 publisher#lower=0.28 firstTwin=0.29
name/is:labelled:tier:akin=0.29 author#in:name=0.29 date/region:aside=0.29 term/previous:other=0.29 term/key:name=0.29
term/has:private=0.29 term/in:required=0.29 phrase/in:container=0.29 count/labelled+before:0=0.29
count/withHeadline:9=0.29 measure/labelled+firstTwin=0.29 measure/none=0.29 image/region:main=0.29
image#source:meta=0.29 image#meta:depth:0=0.29 image#meta:nth:0=0.29 image#key:meta=0.29 category#seen:0=0.29
category#in:field=0.29 category#in:article=0.29 brand#previous:other=0.29 illustrator#capitals=0.29
format#valueOn:some=0.29 prose/in:main=0.29 description#in:main=0.29 number/form:whole=0.29 number/line:true:false=0.29
genre#is:classed:tier:own=0.29 passages/labelled+next:other=0.29 passages/labelled+next:other:loose=0.29
passages/items:5=0.29 passages/ofContent:5=0.29 instructions#tag:p=0.29 publisher#likeTitle:0=0.29
publisher#inHeadline=0.29 publisher#line:false:true=0.29 publisher#labelled+form:whole=0.29 likeTitle:3=0.3
covers:3=0.3 in:template=0.3 title/key:whole:state=0.3 title/in:wprm=0.3 title#colon=0.3 title#in:wprm=0.3
name/labelled+form:whole=0.3 name/tag:small=0.3 name/slotOn:some=0.3 name/slotOn:none=0.3 author#echo:state=0.3
date/fromHeadline:-1=0.3 date/inNamed:end=0.3 term/inNamed:name=0.3 term/under:true:false=0.3
phrase/is:labelled:tier:own=0.3 phrase/after:0=0.3 count/echo:linked=0.3 count/is:plain:best1=0.3 count/tag:h5=0.3
measure/is:classed=0.3 updated#latest=0.3 image/altOfHeadline=0.3 image#fromHeadline:1=0.3 category#texts:0=0.3
category#in:widget=0.3 performer#none=0.3 brand#inTitle0:0=0.3 brand#tag:b=0.3 money/firstTwin=0.3 items/twins:0=0.3
items/named:end=0.3 review_count#labelled+before:0=0.3 description#fromHeadline:2=0.3 country#bare=0.3
price#labelled+order:0=0.3 stock/rivals:0=0.3 rating#line:true:false=0.3 ingredients#itemLength:3=0.3
passages/inNamed:end=0.3 fits:3=0.31 form:labelled=0.31 lead:other:first=0.31 labelled+next:akin=0.31
title/is:hinted:tier:label=0.31 title/in:recipe=0.31 title#source:firstPart=0.31 title#in:recipe=0.31
name/opensTitle0=0.31 name/labelled+tag:td=0.31 term/in:size=0.31 term/labelled+twins:0=0.31 phrase/within:a=0.31
count/previous:size:0=0.31 measure/is:classed:tier:label=0.31 items/is:hinted=0.31 items/is:plain:best2=0.31
items/item:strong=0.31 cast#opensWithLink=0.31 review_count#is:plain=0.31 review_count#is:plain:undefined=0.31
prose/in:display=0.31 description#in:display=0.31 stock/alsoShown:0=0.31 availability#is:plain=0.31
availability#is:plain:undefined=0.31 availability#is:plain:best3=0.31 passages/under:true:1=0.31 tag:h2=0.32
nextFilled:start=0.32 labelled+fromHeadline:4=0.32 title/is:plain:best3=0.32 title#is:plain=0.32
name/previous:other:even=0.32 name/labelled+within:h4=0.32 date/sentence=0.32 term/fromHeadline:-2=0.32
term/next:other=0.32 term/key:whole:linked=0.32 term/under:true:0=0.32 phrase/lead:own=0.32
phrase/previousFilled:word=0.32 image#fromHeadline:-1=0.32 category#element=0.32 category#length:1=0.32
category#tag:td=0.32 items/itemLength:2=0.32 items/covers:4=0.32 number/element=0.32 passages/linked:0=0.32
paragraphs#sentence=0.32 labelled+tag:td=0.33 title/in:name=0.33 title/inNamed:whole=0.33 title#is:plain:undefined=0.33
title#in:name=0.33 name/tag:h3=0.33 author#in:items=0.33 term/inSummary=0.33 term/in:cat=0.33 term/in:tag=0.33
phrase/labelled+form:labelled=0.33 phrase/lead:word=0.33 image/alsoShown:1=0.33 image/key:end=0.33
image/key:end:meta=0.33 brand#previous:other:even=0.33 episodes#after:0=0.33 country#twins:0=0.33
availability#unsaid=0.33 passages/named:whole=0.33 passages/covers:4=0.33 icon:own=0.34 under:true:1=0.34
labelled+next:end:even=0.34 ofContent:3=0.34 title/source:firstPart=0.34 name/named=0.34 name/lower=0.34
author#firstTwin=0.34 date/key:end:meta=0.34 date/latest=0.34 count/after:0=0.34 category#in:cat=0.34
episodes#length:0=0.34 format#lower=0.34 rating#form:whole=0.34 ingredients#under:false:true=0.34
ingredients#covers:4=0.34 instructions#inNamed:end=0.34 instructions#inNamedBox:name=0.34 tier:own=0.35
previous:marked=0.35 labelled+fromHeadline:2=0.35 labelled+tag:p=0.35 nextFilled:label=0.35 labelled+next:label=0.35
title/opensTitle1=0.35 title/under:false:true=0.35 title#none=0.35 name/is:classed:best1=0.35 name/self:start=0.35
date/echo:later=0.35 date#none=0.35 term/inHeadline=0.35 term/covers:all=0.35 term/inNamedBox:label=0.35
phrase/previous:size:0=0.35 count/tag:a=0.35 category#is:labelled:tier:own=0.35 performer#colon=0.35
brand#capitals=0.35 code/labelled+capitals=0.35 money/twins:0=0.35 illustrator#twins:1=0.35 format#line:false:true=0.35
description#line:true:true=0.35 price#is:plain=0.35 price#is:plain:undefined=0.35 price#twins:0=0.35
number/is:plain=0.35 number/is:plain:undefined=0.35 passages/covers:3=0.35 place/comma=0.35 tag:h1=0.36 lead:whole=0.36
labelled+within:li=0.36 name/is:classed:tier:name=0.36 name/withDigit:0=0.36 name/previous:akin=0.36
term/labelled+line:false:true=0.36 phrase/fromHeadline:6=0.36 phrase/slotSame:none=0.36 count/under:false:true=0.36
count/slotSame:some=0.36 image/in:post=0.36 image#in:post=0.36 category#fromHeadline:-2=0.36 category#in:tag=0.36
performer#self=0.36 brand#tag:h3=0.36 money/linked:nth:0=0.36 items/is:hinted:tier:name=0.36 email/form:whole=0.36
email/apart=0.36 email/seen:0=0.36 email/texts:0=0.36 email/lines:false=0.36 email/element=0.36 email/tag:a=0.36
description#inSummary=0.36 ingredients#repeated:0=0.36 year/twins:0=0.36 passages/inNamedBox:name=0.36
instructions#named:whole=0.36 echo:linked=0.37 tag:h3=0.37 labelled+next:other=0.37 title#likeTitle:3=0.37
title#state:nth:0=0.37 name/is:plain:best1=0.37 author#tag:p=0.37 date/twins:0=0.37 phrase/apart=0.37
category#inHeadline=0.37 brand#inTitle0=0.37 money/echo:attribute=0.37 review_count#tag:a=0.37 format#inSummary=0.37
description#divided=0.37 description#is:plain:best3=0.37 price#alsoShown:0=0.37 sku#capitals=0.37 named:word=0.38
labelled+next:word=0.38 rivals:0=0.38 name/capitals=0.38 name/labelled+tag:p=0.38 name/tier:akin=0.38
term/is:labelled:tier:own=0.38 phrase/region:promotion=0.38 measure/term=0.38 image/fromHeadline:-1=0.38
category#twins:1=0.38 category#is:plain:best2=0.38 money/previous:whole:tight=0.38 format#digits:0=0.38
prose/fromHeadline:2=0.38 prose/next:other:loose=0.38 country#line:true:false=0.38 passages/none=0.38
paragraphs#opensWithLink=0.38 instructions#bare=0.38 instructions#sentences:2=0.38 named:end=0.39 next:other:loose=0.39
title/colon=0.39 name/labelled+capitals=0.39 date#againstLinked=0.39 date#twins:0=0.39 phrase/labelled+texts:0=0.39
phrase/in:single=0.39 image/source:meta=0.39 image/meta:depth:0=0.39 image/meta:nth:0=0.39 image/key:meta=0.39
code/apart=0.39 description#twins:0=0.39 description#fromHeadline:1=0.39 labelled+tag:h4=0.4 within:h1=0.4
author#labelled+digits:0=0.4 author#none=0.4 term/key:whole:state=0.4 term/previous:own=0.4 phrase/is:classed:best1=0.4
phrase/cutShort=0.4 image/fromHeadline:1=0.4 money/labelled+order:0=0.4 place/named=0.4 key:whole:state=0.41
rivals:1=0.41 title#opensTitle1=0.41 name/echo:state=0.41 name/overHeading=0.41 count/inCard=0.41
count/region:dialog=0.41 email/digits:0=0.41 email/lower=0.41 description#none=0.41 stock/is:plain=0.41
stock/is:plain:undefined=0.41 passages/next:unknown=0.41 instructions#likeTitle:0=0.41 is:classed=0.42
inNamed:word=0.42 alsoShown:2=0.42 holdsNamed:word=0.42 ofContent:4=0.42 name/opensWithLabel=0.42 name/tag:strong=0.42
term/labelled+within:li=0.42 count/previous:other=0.42 measure/labelled+form:whole=0.42 items/none=0.42
prose/line:true:true=0.42 stock/is:plain:best3=0.42 passages/opensWithLink=0.42 twins:0=0.43 inNamedPart:own=0.43
title#likeTitle:2=0.43 date/year=0.43 term/previous:other:tight=0.43 term/none=0.43 category#digits:0=0.43
code/named=0.43 episodes#bare=0.43 earliest=0.44 under:false:0=0.44 labelled+next:other:loose=0.44
is:hinted:tier:akin=0.44 title/inHeadline=0.44 title/state:nth:0=0.44 phrase/is:plain:best2=0.44 stock/unsaid=0.44
nextFilled:inside=0.45 title/likeTitle:3=0.45 author#twins:0=0.45 author#tag:strong=0.45 phrase/line:true:false=0.45
code/region:dialog=0.45 items/under:false:true=0.45 prose/inSummary=0.45 within:td=0.46 term/is:classed:tier:own=0.46
category#inAddress=0.46 code/againstLinked=0.46 sku#inAddress=0.46 number/region:own=0.46 rating#twins:0=0.46
ingredients#counted:2=0.46 previous:other:even=0.47 linked:nth:0=0.47 is:hinted:best1=0.47 region:dialog=0.47
tag:small=0.47 labelled+fromHeadline:1=0.47 width:6=0.47 phrase/is:classed=0.47 count/previous:other:tight=0.47
category#capitals=0.47 passages/sentence=0.47 trail=0.48 item:button=0.48 labelled+fromHeadline:0=0.48 ofContent:6=0.48
none=0.48 category#line:true:true=0.48 link=0.49 trail:word=0.49 source:labelled=0.49 labelled+tag:b=0.49
title/inNamed:akin=0.49 name/none=0.49 term/tag:td=0.49 phrase/texts:0=0.49 phrase/previous:own=0.49
money/alsoShown:0=0.49 prose/fromHeadline:1=0.49 prose/divided=0.49 inSummary=0.5 named:akin=0.5 title/asHeadline=0.5
title/inNamed=0.5 title#twins:0=0.5 author#fromHeadline:1=0.5 phrase/region:own=0.5 phrase/is:classed:tier:own=0.5
phrase/divided=0.5 phrase/none=0.5 items/counted:2=0.5 illustrator#tag:a=0.5 prose/is:plain:best3=0.5
description#firstTwin=0.5 passages/sentences:2=0.5 named=0.51 labelled+next:size:0=0.51 link:label=0.51
title/likeTitle:2=0.51 name/previous:size:0=0.51 author#capitals=0.51 date#day=0.51 phrase/tag:h3=0.51
prose/twins:0=0.51 description#sentence=0.51 ingredients#sentences:0=0.51 instructions#is:plain:best3=0.51
previous:end:loose=0.52 is:classed:best1=0.52 items:3=0.52 items:5=0.52 trail:whole=0.52 phrase/inCard=0.52
is:classed:tier:own=0.53 alsoShown:1=0.53 name/is:classed=0.53 name/is:hinted:tier:own=0.53 prose/none=0.53
ingredients#item:li=0.53 latest=0.54 width:7=0.54 self:inside=0.54 state:nth:0=0.54 labelled+tag:h3=0.54
phrase/nextFilled:word=0.54 count/bare=0.54 code/capitals=0.54 next:end=0.55 next:tight=0.56 lead=0.56 tag:h5=0.56
title#asHeadline=0.56 term/key:whole=0.56 image/is:plain:best3=0.56 image#fromHeadline:2=0.56 icon:word=0.57
previous:size:0=0.57 inAddress=0.58 named:own=0.58 item:b=0.58 is:classed:tier:label=0.58 title/none=0.58
count/within:li=0.58 brand#inAddress=0.58 icon:inside=0.59 name/tag:td=0.59 category#is:plain=0.59 fromHeadline:2=0.6
labelled+next:rival=0.6 former=0.6 attribute:nth:0=0.61 term/tier:own=0.61 money/order:0=0.61 source:part=0.62
inNamed:whole=0.62 previous:own=0.62 is:labelled:tier:label=0.62 term/next:other:even=0.62 fromHeadline:1=0.63
title/within:h1=0.63 items/sentences:0=0.63 instructions#counted:0=0.63 echo:meta=0.64 link:end=0.64 ofContent:5=0.64
date/day=0.64 passages/counted:0=0.64 lead:end=0.65 phrase/tier:own=0.65 phrase/slotOn:some=0.65
author#labelled+capitals=0.66 image/fromHeadline:2=0.66 format#next:other:even=0.66 echo:attribute=0.67
prose/sentence=0.67 description#echo:meta=0.67 is:classed:best3=0.68 labelled+within:a=0.68 author#likeTitle:0=0.68
image#firstTwin=0.68 prose/firstTwin=0.68 number/twins:0=0.68 slotSame:none=0.69 author#labelled+twins:0=0.69
phrase/form:labelled=0.7 passages/is:plain:best3=0.7 covers:4=0.71 title/twins:0=0.71 price#order:0=0.71
region:undefined=0.72 items:4=0.72 description#tag:h2=0.72 passages/item:p=0.72 image#twins:0=0.73
brand#opensTitle0=0.75 paragraphs#item:p=0.75 goesOn=0.77 items/item:li=0.77 unit=0.78 labelled+form:labelled=0.79
category#is:plain:undefined=0.79 format#next:other=0.79 sure!odds=0.79 labelled+region:undefined=0.8
lead:end:between=0.8 sure!base=0.8 next:end:tight=0.81 category#tag:a=0.82 is:hinted:best2=0.83 echo:state=0.84
item:li=0.86 altOfHeadline=0.86 day=0.87 title#tag:h1=0.88 phrase/named:whole=0.88 named:whole=0.9 order:0=0.9
inNamedBox:label=0.9 title/tag:h1=0.9 prose/echo:meta=0.9 labelled+within:h4=0.92 image/firstTwin=0.92
source:firstPart=0.93 code/inAddress=0.95 next:size:0=0.96 image/twins:0=0.96 prose/tag:h2=0.96 labelled+tag:dd=0.99
lead:word=1.01 lead:between=1.01 labelled+order:0=1.03 lead:own=1.07 item:p=1.08 tag:td=1.09 unsaid=1.25 year=1.29
nextFilled:word=1.32 phrase/afterNumber=1.53 previousFilled:word=2.25`;
