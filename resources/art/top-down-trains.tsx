<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="top-down-trains" tilewidth="40" tileheight="80" tilecount="352" columns="32">
 <image source="top-down-trains.png" width="1280" height="880"/>
 <tile id="0">
  <properties>
   <property name="attachments" value="160 0 0 under; 192 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="attachments" value="161 0 0 under; 193 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="22.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="attachments" value="162 0 0 under; 194 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="45"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="attachments" value="163 0 0 under; 195 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="67.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="attachments" value="164 0 0 under; 196 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="attachments" value="165 0 0 under; 197 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="112.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="attachments" value="166 0 0 under; 198 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="135"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="attachments" value="167 0 0 under; 199 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="157.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="attachments" value="168 0 0 under; 200 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="attachments" value="169 0 0 under; 201 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="202.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="attachments" value="170 0 0 under; 202 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="225"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="attachments" value="171 0 0 under; 203 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="247.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="attachments" value="172 0 0 under; 204 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="attachments" value="173 0 0 under; 205 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="292.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="attachments" value="174 0 0 under; 206 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="315"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="attachments" value="175 0 0 under; 207 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="337.5"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="attachments" value="176 0 0 under; 208 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="attachments" value="177 0 0 under; 209 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="attachments" value="178 0 0 under; 210 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="attachments" value="179 0 0 under; 211 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="attachments" value="180 0 0 under; 212 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="attachments" value="181 0 0 under; 213 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="attachments" value="182 0 0 under; 214 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="attachments" value="183 0 0 under; 215 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="attachments" value="184 0 0 under; 216 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="attachments" value="185 0 0 under; 217 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="attachments" value="186 0 0 under; 218 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="attachments" value="187 0 0 under; 219 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="attachments" value="188 0 0 under; 220 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="attachments" value="189 0 0 under; 221 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="attachments" value="190 0 0 under; 222 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="attachments" value="191 0 0 under; 223 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="locomotive"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="attachments" value="224 0 0 under; 256 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="attachments" value="225 0 0 under; 257 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="22.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="attachments" value="226 0 0 under; 258 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="45"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="attachments" value="227 0 0 under; 259 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="67.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="attachments" value="228 0 0 under; 260 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="attachments" value="229 0 0 under; 261 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="112.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="attachments" value="230 0 0 under; 262 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="135"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="attachments" value="231 0 0 under; 263 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="157.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="attachments" value="232 0 0 under; 264 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="attachments" value="233 0 0 under; 265 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="202.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="attachments" value="234 0 0 under; 266 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="225"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="attachments" value="235 0 0 under; 267 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="247.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="attachments" value="236 0 0 under; 268 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="attachments" value="237 0 0 under; 269 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="292.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="attachments" value="238 0 0 under; 270 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="315"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="attachments" value="239 0 0 under; 271 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="337.5"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="attachments" value="240 0 0 under; 272 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="attachments" value="241 0 0 under; 273 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="attachments" value="242 0 0 under; 274 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="attachments" value="243 0 0 under; 275 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="attachments" value="244 0 0 under; 276 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="attachments" value="245 0 0 under; 277 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="attachments" value="246 0 0 under; 278 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="attachments" value="247 0 0 under; 279 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="attachments" value="248 0 0 under; 280 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="attachments" value="249 0 0 under; 281 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="attachments" value="250 0 0 under; 282 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="attachments" value="251 0 0 under; 283 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="attachments" value="252 0 0 under; 284 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="attachments" value="253 0 0 under; 285 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="attachments" value="254 0 0 under; 286 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="attachments" value="255 0 0 under; 287 0 0 glow"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coach"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="attachments" value="224 0 0 under; 288 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="attachments" value="225 0 0 under; 289 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="22.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="attachments" value="226 0 0 under; 290 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="45"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="attachments" value="227 0 0 under; 291 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="67.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="attachments" value="228 0 0 under; 292 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="attachments" value="229 0 0 under; 293 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="112.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="attachments" value="230 0 0 under; 294 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="135"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="attachments" value="231 0 0 under; 295 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="157.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="attachments" value="232 0 0 under; 296 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="attachments" value="233 0 0 under; 297 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="202.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="attachments" value="234 0 0 under; 298 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="225"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="attachments" value="235 0 0 under; 299 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="247.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="attachments" value="236 0 0 under; 300 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="attachments" value="237 0 0 under; 301 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="292.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="attachments" value="238 0 0 under; 302 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="315"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="attachments" value="239 0 0 under; 303 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="337.5"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="attachments" value="240 0 0 under; 304 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="attachments" value="241 0 0 under; 305 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="attachments" value="242 0 0 under; 306 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="attachments" value="243 0 0 under; 307 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="attachments" value="244 0 0 under; 308 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="attachments" value="245 0 0 under; 309 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="attachments" value="246 0 0 under; 310 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="attachments" value="247 0 0 under; 311 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="attachments" value="248 0 0 under; 312 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="attachments" value="249 0 0 under; 313 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="attachments" value="250 0 0 under; 314 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="attachments" value="251 0 0 under; 315 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="attachments" value="252 0 0 under; 316 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="attachments" value="253 0 0 under; 317 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="attachments" value="254 0 0 under; 318 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="attachments" value="255 0 0 under; 319 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="logs"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="attachments" value="224 0 0 under; 320 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="attachments" value="225 0 0 under; 321 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="22.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="attachments" value="226 0 0 under; 322 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="45"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="attachments" value="227 0 0 under; 323 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="67.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="attachments" value="228 0 0 under; 324 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="attachments" value="229 0 0 under; 325 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="112.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="attachments" value="230 0 0 under; 326 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="135"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="attachments" value="231 0 0 under; 327 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="157.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="attachments" value="232 0 0 under; 328 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="attachments" value="233 0 0 under; 329 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="202.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="attachments" value="234 0 0 under; 330 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="225"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="attachments" value="235 0 0 under; 331 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="247.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="attachments" value="236 0 0 under; 332 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="attachments" value="237 0 0 under; 333 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="292.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="attachments" value="238 0 0 under; 334 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="315"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="attachments" value="239 0 0 under; 335 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="337.5"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="attachments" value="240 0 0 under; 336 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="attachments" value="241 0 0 under; 337 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="attachments" value="242 0 0 under; 338 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="attachments" value="243 0 0 under; 339 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="attachments" value="244 0 0 under; 340 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="attachments" value="245 0 0 under; 341 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="attachments" value="246 0 0 under; 342 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="attachments" value="247 0 0 under; 343 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="attachments" value="248 0 0 under; 344 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="attachments" value="249 0 0 under; 345 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="attachments" value="250 0 0 under; 346 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="attachments" value="251 0 0 under; 347 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="attachments" value="252 0 0 under; 348 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="attachments" value="253 0 0 under; 349 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="attachments" value="254 0 0 under; 350 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="attachments" value="255 0 0 under; 351 0 0"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="coal"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="attachments" value="224 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="attachments" value="225 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="22.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="attachments" value="226 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="45"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="attachments" value="227 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="67.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="attachments" value="228 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="attachments" value="229 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="112.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="attachments" value="230 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="135"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="attachments" value="231 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="157.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="attachments" value="232 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="attachments" value="233 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="202.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="attachments" value="234 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="225"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="attachments" value="235 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="247.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="attachments" value="236 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="attachments" value="237 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="292.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="attachments" value="238 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="315"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="attachments" value="239 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="337.5"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="attachments" value="240 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="attachments" value="241 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="attachments" value="242 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="attachments" value="243 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="attachments" value="244 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="attachments" value="245 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="attachments" value="246 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="attachments" value="247 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="attachments" value="248 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="attachments" value="249 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="attachments" value="250 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="attachments" value="251 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-4"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="attachments" value="252 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="0"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="attachments" value="253 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="90"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="attachments" value="254 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="180"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="attachments" value="255 0 0 under"/>
   <property name="box_offset_y" type="int" value="13"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="26"/>
   <property name="heading" type="float" value="270"/>
   <property name="pitch" type="int" value="-8"/>
   <property name="vehicle" value="tank"/>
  </properties>
 </tile>
</tileset>
